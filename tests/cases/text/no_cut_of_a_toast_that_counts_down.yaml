# It shows the number that moves it, but it slides out of view.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {left: {type: number, default: 0, min: 0, max: 5}}
scenes:
  home:
    nodes:
      - {type: rect, y: 90, width: 10, height: 10}
      - {type: text, text: "{left:.0f} s", font: sans, size: 24,
         x: {parameter: left, from: [0, 1, 4, 5], to: [200, 100, 100, 200]}}
