# `Navigation` is painted over before the HUD reads the target.
version: 1
displays: {panel: {width: 400, height: 200}, hud: {width: 100, height: 100}}
fonts: {sans: {family: DejaVu Sans}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  hud: {type: window, display: hud, clear_color: "#000000"}
  tmp: {type: offscreen, width: 200, height: 100, auto_clear: true}
cameras:
  a: {scene: a, target: tmp, sequence: 0}
  show_a: {scene: show_a, sequence: 1, swap: true}
  b: {scene: b, target: tmp, sequence: 2}
  show_b: {scene: show_b, target: hud, sequence: 3, swap: true}
scenes:
  a: {nodes: [{type: text, text: Navigation, font: sans, size: 30}]}
  b: {nodes: [{type: rect, width: 200, height: 100, color: "#203040"}, {type: text, text: "88", font: sans, size: 30}]}
  show_a: {nodes: [{type: image, target: tmp}]}
  show_b: {nodes: [{type: image, target: tmp}]}
