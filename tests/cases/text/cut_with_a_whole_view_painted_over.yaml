# Two conditions together hide the whole view.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
fonts: {sans: {family: DejaVu Sans}}
parameters: {a: {type: bool, default: false}, b: {type: bool, default: false}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  off: {type: offscreen, width: 200, height: 50, auto_clear: true}
cameras:
  first: {scene: words, target: off}
  over: {scene: cover, target: off, sequence: 1, enabled: {parameter: b}}
  view: {scene: home, sequence: 3, swap: true}
  cut: {scene: words, sequence: 2, viewport: [0, 50, 45, 50], viewport_unit: pixel}
scenes:
  words: {nodes: [{type: text, name: speed, text: "130", font: sans, size: 36}]}
#                                                 ^ warning[text-cut] state a=true,b=true
  home: {nodes: [{type: image, target: off}]}
  cover: {nodes: [{type: rect, width: 200, height: 50, color: "#202020", visible: {parameter: a}}]}
