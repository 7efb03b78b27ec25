version: 1
include: [../common/panel.yaml, ../common/car.yaml]
render_targets:
  main: {type: window, display: panel, swap_by: auto}
cameras:
  view: {scene: split}
scenes:
  split:
    nodes:
      - {type: rect, width: {parameter: door, map: {true: 200, false: 100}}, height: 100}
      - {type: rect, x: 100, width: 100, height: 100, visible: {not: {parameter: door}}}
