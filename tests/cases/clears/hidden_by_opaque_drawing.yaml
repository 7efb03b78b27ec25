version: 1
include: [../common/window.yaml, ../common/plane.yaml]
render_targets:
  low: {type: window, display: panel, layer: -1, auto_clear: true, swap_by: auto}
#                                            ^ warning[hidden-layer]
cameras:
  low: {scene: blank, target: low}
  view: {scene: solid}
