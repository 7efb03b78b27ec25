# The lamp goes from `a` to `b` and back to `a`, and arrives whole.
version: 1
displays: {panel: {width: 400, height: 200}}
clear_modes: {wipe: {color: "#00000000"}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  a: {type: offscreen, width: 400, height: 200, auto_clear: true}
  b: {type: offscreen, width: 400, height: 200, auto_clear: true}
cameras:
  src: {scene: src, target: a, sequence: 0}
  ab: {scene: sa, target: b, sequence: 1}
  ba: {scene: sb, target: a, sequence: 2, clear_mode: wipe}
  view: {scene: home, sequence: 3, swap: true}
scenes:
  sa: {nodes: [{type: image, target: a, x: -150}]}
  sb: {nodes: [{type: image, target: b}]}
  src: {nodes: [{type: rect, name: brake, x: 200, y: 100, width: 40, height: 40, color: "#ff0000", telltale: {min_contrast: 3}}]}
  home: {nodes: [{type: image, target: a}, {type: rect, y: 190, width: 10, height: 10}]}
