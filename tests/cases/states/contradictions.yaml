version: 1
include: [../common/complete.yaml, ../common/car.yaml]
parameters:
  reversed: {type: number, default: 1, min: 5, max: 0}
#                                                   ^ error[invalid-value]
  repeated: {type: choice, default: a, values: [a, a]}
#                                                  ^ error[invalid-value]
  mapped_twice: {type: number, value: {parameter: door, map: {true: 1, yes: 2, no: 3}}}
#                                                                      ^ error[duplicate-key]
