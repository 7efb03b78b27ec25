# The second layer's clear erases the first layer, whose buffer it shares.
version: 1
displays: {panel: {width: 400, height: 200}}
#          ^ warning[blank-display] state popup=false
parameters: {popup: {type: bool, default: true}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  l1: {type: software_layer, owner: main, composition_camera: compose, buffer_count: 1, width: 400, height: 200, auto_clear: true}
  l2: {type: software_layer, owner: main, composition_camera: compose, buffer_count: 1, width: 400, height: 200, layer: 1, auto_clear: true, external_color_texture: l1}
cameras:
  a: {scene: a, target: l1, sequence: 0}
  b: {scene: b, target: l2, sequence: 1}
  compose: {type: composition, swap: true, sequence: 2}
scenes:
  a: {nodes: [{type: rect, width: 100, height: 100}]}
  b: {nodes: [{type: rect, x: 200, width: 100, height: 100, visible: {parameter: popup}}]}
