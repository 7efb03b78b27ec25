# The second use paints over `First`, so its reader is no whole view of it.
version: 1
displays: {panel: {width: 400, height: 200}}
fonts: {sans: {family: DejaVu Sans}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  tmp: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  a: {scene: a, target: tmp, sequence: 0}
  show_a: {scene: show_a, sequence: 1}
  b: {scene: b, target: tmp, sequence: 2}
  show_b: {scene: show_b, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: text, text: First, font: sans, size: 30}]}
#                                ^ warning[text-cut] state none
  b: {nodes: [{type: rect, width: 200, height: 100, color: "#203040"}]}
  show_a: {nodes: [{type: image, target: tmp, x: -30}]}
  show_b: {nodes: [{type: image, target: tmp, x: 200}]}
