# The second target has a reader of its own, so the first one is not read too early.
version: 1
displays: {panel: {width: 400, height: 200}}
parameters: {popup: {type: bool, default: true}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  ta: {type: offscreen, width: 100, height: 100, auto_clear: true}
  tb: {type: offscreen, width: 100, height: 100, auto_clear: true, external_color_texture: ta}
cameras:
  a: {scene: a, target: ta, sequence: 0}
  show_a: {scene: show_a, sequence: 1}
  b: {scene: b, target: tb, sequence: 2}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: rect, width: 40, height: 40}]}
  b: {nodes: [{type: rect, x: 70, width: 20, height: 20}]}
  show_a: {nodes: [{type: image, target: ta}]}
  show_b: {nodes: [{type: image, target: tb, x: 200, visible: {parameter: popup}}]}
