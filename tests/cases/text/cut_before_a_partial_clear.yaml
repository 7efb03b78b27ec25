# The second use clears only a part of the target, but all of `First`.
version: 1
displays: {panel: {width: 400, height: 200}}
fonts: {sans: {family: DejaVu Sans}}
clear_modes: {wipe: {color: "#00000000"}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  tmp: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  a: {scene: a, target: tmp, sequence: 0}
  show_a: {scene: show_a, sequence: 1}
  b: {scene: b, target: tmp, sequence: 2, clear_mode: wipe, viewport: [0, 0, 1, 0.6]}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: text, text: First, font: sans, size: 30}]}
#                                ^ warning[text-cut] state none
  b: {nodes: [{type: rect, width: 20, height: 20, color: "#203040"}]}
  show_a: {nodes: [{type: image, target: tmp, x: -30}]}
  show_b: {nodes: [{type: image, target: tmp, x: 200}]}
