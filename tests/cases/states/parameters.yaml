version: 1
include: [../common/complete.yaml]
parameters:
  too_high: {type: number, default: 9, max: 5}
#                                   ^ error[invalid-value]
  not_offered: {type: choice, values: [a, b], default: c}
#                                                      ^ error[invalid-value]
  not_boolean: {type: bool, default: maybe}
#                                    ^ error[invalid-value]
  no_default: {type: text}
# ^ error[missing-key]
  no_values: {type: choice, default: a}
# ^ error[missing-key]
  bounded_flag: {type: bool, default: true, min: 0}
#                                           ^ error[unknown-key]
  no_choices: {type: choice, values: [], default: a}
#                                    ^ error[invalid-value]
