version: 1
include: [../common/complete.yaml]
render_targets:
  top: {type: window, display: panel, layer: 1, default: true, auto_clear: true, swap_by: auto}
#                                                        ^ error[multiple-default-targets] related 1
cameras:
  top: {scene: blank, target: top}
