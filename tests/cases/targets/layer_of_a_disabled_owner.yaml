version: 1
include: [../common/complete.yaml, ../common/car.yaml]
render_targets:
  popup: {type: window, display: panel, layer: 1, auto_clear: true, swap_by: auto, enabled: &ajar {parameter: door}}
  sheet: {type: software_layer, owner: popup, composition_camera: mix, width: 9, height: 9, auto_clear: true}
cameras:
  sheet: {scene: blank, target: sheet, enabled: *ajar}
  mix: {type: composition, target: popup, sequence: 1}
