version: 1
include: [../common/complete.yaml]
displays:
  side: {width: 1, height: 1
#       ^ error[yaml-syntax]

description: The brace above is still open.
