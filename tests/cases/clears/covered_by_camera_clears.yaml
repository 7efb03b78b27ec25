version: 1
include: [../common/panel.yaml]
clear_modes:
  all: {}
render_targets:
  main: {type: window, display: panel, swap_by: auto}
cameras:
  left: {scene: blank, viewport: [0, 0, 0.5, 1], clear_mode: all}
  right: {scene: blank, sequence: 1, viewport: [0.5, 0, 0.5, 1], clear_mode: all}
