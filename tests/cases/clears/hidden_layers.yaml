version: 1
include: [../common/complete.yaml, ../common/plane.yaml, ../common/car.yaml]
x-window: &window {type: window, display: side, swap_by: auto, clear_color: "#000000"}
displays:
  side: {width: 200, height: 100}
render_targets:
  under_two: {<<: *window, width: 150}
# ^ warning[hidden-layer] related 2
  peeks_out: {<<: *window, layer: 1, x: 150, width: 50}
  left: {<<: *window, layer: 2, width: 100, blend_mode: off, clear_color: "#00000000"}
  right: {<<: *window, layer: 3, x: 100, width: 99, alpha_size: 0, clear_color: "#00000000"}
  under_popup: {<<: *window, layer: 4, width: 9, enabled: {parameter: gear, equals: drive}}
#                                   ^ warning[hidden-layer]
  popup: {<<: *window, layer: 5, enabled: {not: {parameter: gear, equals: park}}}
  glass: {<<: *window, layer: 6, clear_color: "#000000fe"}
cameras:
  under_two: {scene: blank, target: under_two}
  peeks_out: {scene: blank, target: peeks_out}
  left: {scene: blank, target: left}
  right: {scene: blank, target: right}
  under_popup: {scene: blank, target: under_popup}
  popup: {scene: blank, target: popup}
  glass: {scene: blank, target: glass}
