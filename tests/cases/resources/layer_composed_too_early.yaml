version: 1
include: [../common/window.yaml]
render_targets:
  sheet: {type: software_layer, owner: main, composition_camera: mix, width: 9, height: 9, auto_clear: true}
cameras:
  mix: {type: composition}
  sheet: {scene: blank, target: sheet, sequence: 1}
#                                                ^ warning[stale-texture] related 1
