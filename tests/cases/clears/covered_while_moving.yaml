version: 1
include: [../common/panel.yaml, ../common/car.yaml]
render_targets:
  main: {type: window, display: panel, swap_by: auto}
cameras:
  view: {scene: map}
scenes:
  map: {nodes: [{type: rect, width: 460, height: 100, x: {parameter: speed, from: [0, 260], to: [0, -260]}}]}
