version: 1
include: [../common/complete.yaml]
displays:
  side: {description: "\_\N\L\xe9", width: "\_\N", height: 1}
#                                          ^ error[invalid-value]
