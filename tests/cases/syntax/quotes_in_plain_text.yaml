version: 1
include: [../common/complete.yaml]
description: A 12" panel, the driver's own  # an odd " in a comment
x-block: |
  "open, and 'open
x-folded: "two
  lines"
