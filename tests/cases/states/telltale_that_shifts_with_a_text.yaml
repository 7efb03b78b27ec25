# The shifts against burn-in carry both, so they need no search.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters:
  across: {type: number, default: 0, min: -4, max: 4}
  down: {type: number, default: 0, min: -4, max: 4}
  speed: {type: number, default: 0, min: 0, max: 260}
scenes:
  home:
    nodes:
      - type: group
        x: {parameter: across}
        y: {parameter: down}
        children:
          - {type: rect, name: fuel, x: 20, y: 20, width: 30, height: 30, color: "#ffb000", telltale: {min_contrast: 3}}
          - {type: text, text: "{speed:.0f}", font: sans, size: 30, x: 53, y: 20}
