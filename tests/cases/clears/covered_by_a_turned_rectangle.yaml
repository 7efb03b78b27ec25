version: 1
include: [../common/panel.yaml]
render_targets:
  main: {type: window, display: panel, swap_by: auto}
cameras:
  view: {scene: map}
scenes:
  map: {nodes: [{type: rect, x: -400, y: -450, width: 1000, height: 1000, rotation: 30, pivot_x: 500, pivot_y: 500}]}
