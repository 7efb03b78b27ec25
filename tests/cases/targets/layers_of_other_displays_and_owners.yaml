version: 1
include: [../common/complete.yaml]
x-layer: &layer {type: software_layer, width: 9, height: 9, auto_clear: true, allow: [target-without-camera]}
displays:
  hud: {width: 50, height: 50}
render_targets:
  hud: {type: window, display: hud, auto_clear: true, swap_by: auto}
  a: {<<: *layer, owner: main, composition_camera: mix_main}
  b: {<<: *layer, owner: hud, composition_camera: mix_hud, layer: 0}
  c: {<<: *layer, owner: hud, composition_camera: mix_hud, layer: 0}
#                                                                 ^ error[duplicate-layer] state none
cameras:
  mix_main: {type: composition, sequence: 1}
  mix_hud: {type: composition, target: hud}
