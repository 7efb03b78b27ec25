version: 1
include: [../common/complete.yaml, ../common/car.yaml]
x-window: &window {type: window, display: panel, swap_by: auto, blend_mode: standard}
#                                                                           ^ warning[double-alpha] says "`transparent`" says "rect#5" related 1
rules: {hidden-layer: off}
render_targets:
  on_opaque_clear: {<<: *window, layer: 1, clear_color: "#000000"}
  no_alpha: {<<: *window, layer: 2, auto_clear: true, alpha_size: 0}
  transparent: {<<: *window, layer: 3, auto_clear: true}
cameras:
  on_opaque_clear: {scene: veil, target: on_opaque_clear}
  no_alpha: {scene: veil, target: no_alpha}
  transparent: {scene: mixed, target: transparent}
scenes:
  veil: {nodes: [{type: rect, width: 9, height: 9, opacity: 0.5}]}
  mixed:
    nodes:
      - {type: rect, width: 50, height: 50}
      - {type: rect, width: 9, height: 9, opacity: 0.5}
      - {type: rect, x: 60, width: 9, height: 9, opacity: {parameter: door, map: {true: 1, false: 0}}}
      - {type: rect, x: 300, width: 9, height: 9, opacity: 0.5}
      - {type: rect, x: 80, width: 9, height: 9, color: "#ffffff80"}
