version: 1
include: [../common/complete.yaml]
images: [a.png]
#       ^ error[invalid-value]
