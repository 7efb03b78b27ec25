version: 1
include: [../common/window.yaml, ../common/plane.yaml]
clear_modes:
  all: {}
cameras:
  first: {scene: on_the_right}
  right: {scene: space, sequence: 1, viewport: [0.5, 0, 0.5, 1], clear_mode: all}
scenes:
  on_the_right: {nodes: [{type: rect, x: 120, width: 9, height: 9}]}
