version: 1
include: [../common/complete.yaml]
parameters:
  a: {type: bool, value: {not: {parameter: b}}}
  b: {type: bool, value: {parameter: a}}
#                                    ^ error[invalid-value]
