version: 1
include: [../common/panel.yaml, ../common/plane.yaml, ../common/car.yaml]
x-window: &window {type: window, display: panel, swap_by: auto}
rules: {hidden-layer: off}
clear_modes:
  depth: {color_write: false}
render_targets:
  automatic: {<<: *window, default: true, auto_clear: true}
  by_camera: {<<: *window, layer: 1, clear_color: "#000000"}
  none: {<<: *window, layer: 2, auto_clear: true, depth_size: 0}
#                                                             ^ warning[missing-depth]
  colour_only: {<<: *window, layer: 3, clear_color: "#000000"}
#                                                   ^ warning[missing-depth]
cameras:
  automatic: {scene: space}
  by_camera: {scene: space, target: by_camera, clear_mode: depth}
  none: {scene: space, target: none}
  colour_only: {scene: space, target: colour_only}
