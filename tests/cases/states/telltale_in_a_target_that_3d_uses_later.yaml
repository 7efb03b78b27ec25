# The mesh is drawn after the lamp has been shown.
version: 1
displays: {panel: {width: 400, height: 200}}
clear_modes: {wipe: {color: "#00000000"}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  tmp: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  a: {scene: a, target: tmp, sequence: 0}
  show_a: {scene: show_a, sequence: 1}
  b: {scene: b, target: tmp, sequence: 2, clear_mode: wipe}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: rect, name: brake, x: 80, y: 30, width: 40, height: 40, color: "#ff0000", telltale: {min_contrast: 3}}]}
  b: {type: 3d, nodes: [{type: mesh, shape: box}]}
  show_a: {nodes: [{type: image, target: tmp}]}
  show_b: {nodes: [{type: image, target: tmp, x: 200}]}
