# The search does not try each place of the panel.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}, off: {type: offscreen, width: 200, height: 60, auto_clear: true}}
cameras: {view: {scene: home, sequence: 5}, oc: {scene: os, target: off}}
parameters: {t: {type: number, default: 0, min: 0, max: 1}, u: {type: number, default: 0, min: 0, max: 1}, v: {type: number, default: 0, min: 0, max: 260}, dx: {type: integer, default: 0, min: -4, max: 4}}
scenes:
  os: {nodes: [{type: text, text: "{v:.0f} km/h", font: sans, size: 24, x: 10, y: 10}]}
  home:
    nodes:
      - {type: group, x: {parameter: dx}, y: {parameter: t, from: [0, 1], to: [0, 4]}, children: [{type: image, target: off}, {type: group, y: 100, clip: true, width: 200, height: 25, children: [{type: image, target: off}]}, {type: rect, color: "#203040", width: 400, height: 200, x: {parameter: u, from: [0, 1], to: [-400, 0]}}]}
