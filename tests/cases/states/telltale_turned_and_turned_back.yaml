# The image undoes the turn of the target, so the lamp is 1 mm high.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
rules: {telltale-untested: off, blank-display: off}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  off: {type: offscreen, width: 100, height: 100, orientation: 90, auto_clear: true}
cameras:
  lamps: {scene: lamps, target: off}
  view: {scene: home, sequence: 1, swap: true}
scenes:
  lamps: {nodes: [{type: rect, name: lamp, x: 20, y: 20, width: 40, height: 5, telltale: {min_height_mm: 4}}]}
#                                                                                                        ^ error[telltale-too-small] state none
  home: {nodes: [{type: image, target: off, rotation: -90, pivot_x: 50, pivot_y: 50}]}
