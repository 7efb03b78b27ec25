# The tape is longer than the display, so its last label may stay half out.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {heading: {type: number, default: 0, min: 0, max: 1}}
scenes:
  home:
    nodes:
      - type: group
        x: {parameter: heading, from: [0, 1], to: [0, -120]}
        children:
          - {type: text, text: "N", font: sans, size: 24, x: 10}
          - {type: text, text: E, font: sans, size: 24, x: 160}
          - {type: text, text: SE, font: sans, size: 24, x: 305}
