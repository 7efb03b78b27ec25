# The layer passes its translucent pixels on to the window.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true, blend_mode: standard}
#                                                                                   ^ warning[double-alpha] state none
  l1: {type: software_layer, owner: main, composition_camera: compose, buffer_count: 1, width: 400, height: 200, auto_clear: true}
cameras:
  a: {scene: a, target: l1, sequence: 0}
  compose: {type: composition, swap: true, sequence: 2}
scenes:
  a: {nodes: [{type: rect, width: 100, height: 100, color: "#ffffff80"}]}
