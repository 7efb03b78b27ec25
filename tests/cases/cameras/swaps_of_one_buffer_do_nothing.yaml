version: 1
include: [../common/window.yaml]
x-layer: &layer {type: software_layer, owner: main, composition_camera: mix, width: 9, height: 9, auto_clear: true}
render_targets:
  single: *layer
  texture: {type: offscreen, auto_clear: true, swap_by: auto}
  double: {<<: *layer, layer: 1, buffer_count: 2}
cameras:
  single_1: {scene: blank, target: single, swap: true}
  single_2: {scene: blank, target: single, swap: true, sequence: 1}
  texture: {scene: blank, target: texture, swap: true}
  double: {scene: blank, target: double}
# ^ error[no-swap] related 1
  mix: {type: composition, sequence: 2}
