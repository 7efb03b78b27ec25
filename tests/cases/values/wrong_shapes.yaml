version: 1
include: [../common/window.yaml]
displays:
  side: [1, 2]
#       ^ error[invalid-value]
cameras:
  a: {scene: blank, viewport: [0, 0, 1], swap: 1}
#                             ^ error[invalid-value]
#                                              ^ error[invalid-value]
  b: {scene: [blank], sequence: first}
#            ^ error[invalid-value]
#                               ^ error[invalid-value]
