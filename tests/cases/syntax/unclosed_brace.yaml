version: 1
include: [../common/complete.yaml]
displays:
  side: {width: 1, height: 1

description: The brace above is still open.
#< error[yaml-syntax] related 1
