# `Second` is drawn after the first reader has run, so it does not meet `Label`.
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
  b: {scene: b, target: tmp, sequence: 2, clear_mode: wipe}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: text, text: First, font: sans, size: 30}]}
  b: {nodes: [{type: text, text: Second, font: sans, size: 30, y: 50}]}
  show_a: {nodes: [{type: text, text: Label, font: sans, size: 30, y: 50}, {type: image, target: tmp}]}
  show_b: {nodes: [{type: image, target: tmp, x: 200}]}
