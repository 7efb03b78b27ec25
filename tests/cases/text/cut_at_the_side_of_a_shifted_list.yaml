# The list scrolls up and down, and only shifts to the side.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {dx: {type: integer, default: 0, min: -2, max: 2}, scroll: {type: number, default: 0, min: 0, max: 100}}
scenes:
  home:
    nodes:
      - type: group
        x: {parameter: dx}
        y: {parameter: scroll}
        children: [{type: text, text: Outside temperature, font: sans, size: 24, x: 300, y: 20}]
#                                     ^ warning[text-cut] state none
