version: 1
include: [../common/complete.yaml]
displays:
  side: {width: 10, height: 10, width: 20}
#                               ^ error[duplicate-key] related 1
  "side": {width: 10, height: 10}
# ^ error[duplicate-key] related 1
description: one
description: two
#< error[duplicate-key] related 1
