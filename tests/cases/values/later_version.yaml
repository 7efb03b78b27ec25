version: 2
#        ^ error[invalid-value]
include: [../common/complete.yaml]
