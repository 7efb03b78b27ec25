version: 1
include: [../common/complete.yaml]
render_targets:
  sheet: {type: software_layer, owner: main, width: 8, height: 8, auto_clear: true, composition_camera: mix}
#                                                                                                       ^ warning[target-without-camera] says "never composed"
cameras:
  paint: {scene: blank, target: sheet}
  mix: {type: composition, sequence: 1, enabled: false}
