version: 1
include: [../common/window.yaml]
x-layer: &layer {type: software_layer, owner: main, composition_camera: mix, width: 9, height: 9, allow: [target-without-camera]}
render_targets:
  touches: {<<: *layer, x: 191, y: 91}
  past: {<<: *layer, layer: 1, x: 192}
#                                 ^ warning[target-outside-display]
cameras:
  mix: {type: composition}
