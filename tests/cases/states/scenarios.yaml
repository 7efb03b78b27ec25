version: 1
include: [../common/complete.yaml, ../common/car.yaml]
parameters:
  fast: {type: bool, value: {parameter: speed, above: 100}}
scenarios:
  unknown: {set: {sped: 1}}
#                 ^ error[unknown-reference] says "speed"
  too_fast: {set: {speed: 261}}
#                         ^ error[invalid-value]
  derived: {set: {fast: true}}
#                 ^ error[invalid-value]
  frames: {frames: [{door: true}, {}, {gear: neutral}]}
#                                            ^ error[invalid-value]
  sweep: {sweep: {parameter: speed, from: 0, to: 300, frames: 2}}
#                                                ^ error[invalid-value]
  sweep_of_a_flag: {sweep: {parameter: door, from: 0, to: 1, frames: 2}}
#                                      ^ error[invalid-value]
  both: {frames: [{}], sweep: {parameter: speed, from: 0, to: 1, frames: 2}}
#                      ^ error[invalid-value]
  matrix: {matrix: {door: [true, ajar], gear: []}}
#                                ^ error[invalid-value]
#                                             ^ error[invalid-value]
  variants: {variants: [cheap]}
#                       ^ error[unknown-reference]
  languages: {languages: [de]}
#                         ^ error[unknown-reference]
  displays: {displays: [hud]}
#                       ^ error[unknown-reference]
  budget: {budget: {drawcalls: 1}}
#                   ^ error[unknown-key] says "draw_calls"
