# The window reads the target while it is translucent.
version: 1
displays: {panel: {width: 400, height: 200}}
clear_modes: {wipe: {color: "#00000000"}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  over: {type: window, display: panel, layer: 1, auto_clear: true, blend_mode: standard}
#                                                                              ^ warning[double-alpha] state none
  tmp: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  a: {scene: a, target: tmp, sequence: 0}
  show_a: {scene: show_a, target: over, sequence: 1, swap: true}
  b: {scene: b, target: tmp, sequence: 2, clear_mode: wipe}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: rect, width: 200, height: 100, color: "#ffffff80"}]}
  b: {nodes: [{type: rect, width: 200, height: 100, color: "#ffffff"}]}
  show_a: {nodes: [{type: image, target: tmp}]}
  show_b: {nodes: [{type: image, target: tmp, x: 200}]}
