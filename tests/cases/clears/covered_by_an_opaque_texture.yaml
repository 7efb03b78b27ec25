version: 1
include: [../common/panel.yaml, ../common/plane.yaml]
render_targets:
  main: {type: window, display: panel, swap_by: auto, default: true}
  texture: {type: offscreen}
cameras:
  texture: {scene: solid, target: texture}
  view: {scene: copy, sequence: 1}
scenes:
  copy: {nodes: [{type: image, target: texture}]}
