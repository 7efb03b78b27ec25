version: 1
include: [../common/panel.yaml, ../common/plane.yaml]
render_targets:
  main: {type: window, display: panel, swap_by: auto, default: true}
  sheet: {type: software_layer, owner: main, composition_camera: mix, width: 200, height: 100, clear_color: "#000000"}
cameras:
  sheet: {scene: blank, target: sheet}
  mix: {type: composition, sequence: 1}
