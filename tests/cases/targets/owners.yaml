version: 1
include: [../common/complete.yaml]
x-layer: &layer {type: software_layer, width: 9, height: 9, auto_clear: true, allow: [target-without-camera]}
render_targets:
  texture: {type: offscreen, auto_clear: true, allow: [target-without-camera]}
  itself: {type: offscreen, owner: itself, allow: [target-without-camera]}
#                                  ^ error[invalid-owner]
  in_a_texture: {<<: *layer, owner: texture, composition_camera: elsewhere}
#                                   ^ error[invalid-owner]
  wrong_target: {<<: *layer, owner: main, composition_camera: elsewhere}
#                                                             ^ error[invalid-owner]
  wrong_type: {<<: *layer, owner: main, layer: 1, composition_camera: view}
#                                                                     ^ error[invalid-owner]
cameras:
  elsewhere: {type: composition, target: texture}
