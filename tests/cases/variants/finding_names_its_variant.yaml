version: 1
include: [../common/complete.yaml]
render_targets:
  top: {type: window, display: panel, layer: 1, auto_clear: true, swap_by: auto}
cameras:
  top: {scene: blank, target: top}
variants:
  same: {}
  cheap: {render_targets: {top: {layer: 0}}}
#                                       ^ error[duplicate-layer] variant cheap related 1
