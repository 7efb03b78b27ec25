# The bar is too low to hide the whole view.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {shade: {type: number, default: 0, min: 0, max: 1}}
render_targets: {lens: {type: offscreen, width: 200, height: 45, auto_clear: true}}
cameras: {first: {scene: words, target: lens, sequence: -1}}
scenes:
  words: {nodes: [{type: text, text: "130", font: sans, size: 36}]}
  home:
    nodes:
      - {type: image, target: lens}
      - {type: group, y: 50, clip: true, width: 45, height: 45, children: [{type: image, target: lens}]}
      - {type: rect, width: 200, height: 10, y: {parameter: shade, from: [0, 1], to: [-100, 0]}}
