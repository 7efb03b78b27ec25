# The number is transparent while the word shows.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
fonts: {sans: {family: DejaVu Sans}}
parameters: {a: {type: bool, default: false}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  off: {type: offscreen, auto_clear: true}
cameras:
  first: {scene: words, target: off}
  view: {scene: home, sequence: 3, swap: true}
scenes:
  words: {nodes: [{type: text, text: "130", font: sans, size: 36}]}
  home:
    nodes:
      - {type: text, text: "Radio", font: sans, size: 36, visible: {not: {parameter: a}}}
      - {type: image, target: off, tint: {parameter: a, map: {false: "#ffffff00", true: "#ffffff"}}}
