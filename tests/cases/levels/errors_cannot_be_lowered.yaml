version: 1
include: [../common/complete.yaml]
rules: {no-swap: off, unused_item: off, sequence-tie: info}
#       ^ error[invalid-value]
#                     ^ error[unknown-reference] says "unused-item"
#                                                     ^ error[invalid-value]
scenes:
  spare: {export_always: true, allow: [feedback-loop, everything]}
#                                      ^ error[invalid-value]
#                                                     ^ error[unknown-reference]
