# Each value has one place, so the label does not scroll.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {speed: {type: integer, default: 0, min: 0, max: 260}}
scenes:
  home:
    nodes:
      - {type: text, text: "{speed}", font: sans, size: 24, x: {parameter: speed, from: [0, 260], to: [4, 160]}}
#                          ^ warning[text-cut] state speed=254
