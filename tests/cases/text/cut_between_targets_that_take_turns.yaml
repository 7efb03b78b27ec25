# `Speed` is cut on its way from `a` to `b`.
version: 1
displays: {panel: {width: 400, height: 200}}
fonts: {sans: {family: DejaVu Sans}}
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
  sa: {nodes: [{type: image, target: a, x: -60}]}
  sb: {nodes: [{type: image, target: b}]}
  src: {nodes: [{type: text, text: Speed, font: sans, size: 30, x: 20, y: 20}]}
#                                  ^ warning[text-cut] state none
  home: {nodes: [{type: image, target: a}, {type: rect, y: 190, width: 10, height: 10}]}
