version: 1
include: [../common/stage.yaml, ../common/car.yaml]
scenes:
  home:
    nodes:
      - {type: group, visible: {parameter: speed}}
#                                          ^ error[invalid-value]
      - {type: group, x: {parameter: gear}}
#                                    ^ error[invalid-value]
      - {type: group, x: {parameter: speed, above: 1}}
#                        ^ error[invalid-value]
      - {type: group, pivot_x: {parameter: speed}}
#                              ^ error[invalid-value]
      - {type: group, x: {parameter: speed, from: [0, 1], to: [0, 1, 2]}}
#                                                             ^ error[invalid-value]
      - {type: group, x: {parameter: speed, from: [1, 1], to: [0, 1]}}
#                                                 ^ error[invalid-value]
      - {type: group, opacity: {parameter: speed, from: [0, 1], to: [0, 2]}}
#                                                                       ^ error[invalid-value]
      - {type: group, x: {parameter: gear, map: {park: 1, drive: 2}}}
#                                          ^ error[missing-key] says "reverse"
      - {type: group, visible: {parameter: gear, equals: neutral}}
#                                                        ^ error[invalid-value]
      - {type: group, visible: {parameter: gear, above: 1}}
#                                          ^ error[invalid-value]
      - {type: group, visible: {parameter: speed, over: 1}}
#                                                 ^ error[unknown-key]
