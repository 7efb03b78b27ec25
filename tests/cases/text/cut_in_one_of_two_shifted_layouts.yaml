# Each layout moves by a few pixels only.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {dx: {type: integer, default: 0, min: -2, max: 2}, sport: {type: bool, default: false}}
scenes:
  home:
    nodes:
      - type: group
        x: {parameter: sport, map: {true: {parameter: dx, from: [-2, 2], to: [298, 302]}, false: {parameter: dx, from: [-2, 2], to: [18, 22]}}}
        children: [{type: text, text: Outside temperature, font: sans, size: 24, y: 20}]
#                                     ^ warning[text-cut] state sport=true
