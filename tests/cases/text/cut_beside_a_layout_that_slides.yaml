# The slide of one layout does not excuse the cut of the other.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {t: {type: number, default: 0, min: 0, max: 1}, b: {type: bool, default: false}}
scenes:
  home:
    nodes:
      - {type: group, y: {parameter: b, map: {true: {parameter: t, from: [0, 1], to: [20, 32]}, false: 184}}, children: [{type: text, text: "Range 130", font: sans, size: 24, x: 20}]}
#                                                                                                                                           ^ warning[text-cut] state none
