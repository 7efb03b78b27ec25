version: 1
include: [../common/stage.yaml, ../common/car.yaml]
scenes:
  home:
    nodes:
      - {type: rect, name: bar, width: 1, height: 1, gradient: {to: "#000000"}}
scenarios:
  rising: {sweep: {parameter: speed, from: 0, to: 9, frames: 2}}
  driving: {set: {gear: drive}}
#                       ^ error[invalid-value] variant manual
variants:
  merged: {scenes: {home: {nodes: {bar: {gradient: {angle: 90}}}}}, scenarios: {rising: {sweep: {to: 5}}}}
  manual: {parameters: {gear: {values: [park, first]}}}
