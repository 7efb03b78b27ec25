# The text is whole once it has come to rest.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {t: {type: number, default: 0, min: 0, max: 1}}
scenes:
  home:
    nodes:
      - {type: rect, y: 150, width: 10, height: 10}
      - {type: group, x: 20, y: {parameter: t, from: [0, 1], to: [182, 170]}, opacity: {parameter: t}, scale_x: {parameter: t, from: [0, 1], to: [1.3, 1]}, scale_y: {parameter: t, from: [0, 1], to: [1.3, 1]}, children: [{type: text, text: "Range 130", font: sans, size: 24, y: 0}]}
