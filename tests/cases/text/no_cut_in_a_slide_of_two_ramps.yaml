# Together the two ramps bring the whole text into view.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
#          ^ warning[blank-display] state t=0
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {t: {type: number, default: 0, min: 0, max: 1}}
scenes:
  home:
    nodes:
      - {type: group, y: {first: [{when: {parameter: t, below: 0.5}, then: {parameter: t, from: [0, 0.5], to: [-30, -15]}}], else: {parameter: t, from: [0.5, 1], to: [-15, 0]}}, children: [{type: text, text: "Range 130", font: sans, size: 24, x: 20}]}
