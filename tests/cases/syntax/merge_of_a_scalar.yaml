version: 1
include: [../common/complete.yaml]
displays:
  side: {width: 1, height: 1, <<: wide}
#                                 ^ error[invalid-value]
