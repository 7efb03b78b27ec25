# Half-way down, the shade hides the whole view and leaves the cut one.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {shade: {type: number, default: 0, min: 0, max: 1}}
render_targets: {lens: {type: offscreen, width: 200, height: 45, auto_clear: true}}
cameras: {first: {scene: words, target: lens, sequence: -1}}
scenes:
  words: {nodes: [{type: text, text: "130", font: sans, size: 36}]}
#                                    ^ warning[text-cut] state shade=*
  home:
    nodes:
      - {type: image, target: lens}
      - {type: group, y: 50, clip: true, width: 45, height: 45, children: [{type: image, target: lens}]}
      - {type: rect, width: 200, height: 100, y: {parameter: shade, from: [0, 1], to: [-100, 0]}}
