# The clear of `tb` makes the shared buffer transparent, so it does not cover the window.
version: 1
displays: {panel: {width: 400, height: 200}}
parameters: {t: {type: number, default: 0, min: 0, max: 1}}
render_targets:
  main: {type: window, display: panel, default: true}
# ^ warning[never-cleared] state none
  ta: {type: offscreen, clear_color: "#000040"}
  tb: {type: offscreen, auto_clear: true, external_color_texture: ta}
cameras:
  a: {scene: a, target: ta, sequence: 0}
  b: {scene: b, target: tb, sequence: 1}
  view: {scene: home, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: rect, width: 40, height: 40}]}
  b: {nodes: [{type: rect, x: {parameter: t, from: [0, 1], to: [0, 300]}, width: 20, height: 20}]}
  home: {nodes: [{type: image, target: ta}]}
