# The first reader finds the red of the last frame's second pass.
version: 1
displays: {panel: {width: 400, height: 200}}
clear_modes: {wipe: {color: "#ff0000"}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  tmp: {type: offscreen, width: 100, height: 100}
# ^ warning[never-cleared] state none
cameras:
  a: {scene: a, target: tmp, sequence: 0}
  show_a: {scene: show_a, sequence: 1}
  b: {scene: b, target: tmp, sequence: 2, clear_mode: wipe}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: rect, name: brake, x: 10, y: 10, width: 40, height: 40, color: "#ff0000"}]}
  b: {nodes: [{type: rect, x: 70, width: 20, height: 20}]}
  show_a: {nodes: [{type: image, target: tmp}]}
  show_b: {nodes: [{type: image, target: tmp, x: 200}]}
