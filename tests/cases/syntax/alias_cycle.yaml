version: 1
include: [../common/complete.yaml]
x-loop: &loop [*loop]
#              ^ error[yaml-syntax]
