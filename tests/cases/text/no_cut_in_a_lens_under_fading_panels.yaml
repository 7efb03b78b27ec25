# Each panel hides both views alike.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
parameters:
  o1: {type: number, default: 0, min: 0, max: 1}
  o2: {type: number, default: 0, min: 0, max: 1}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}, off: {type: offscreen, width: 300, height: 100, auto_clear: true}}
cameras: {view: {scene: home, sequence: 5}, oc: {scene: os, target: off}}
scenes:
  os: {nodes: [{type: text, text: "120 km/h", font: sans, size: 40, x: 10, y: 20}]}
  home:
    nodes:
      - {type: image, target: off}
      - {type: group, y: 100, clip: true, width: 300, height: 45, children: [{type: image, target: off}]}
      - {type: rect, width: 400, height: 200, opacity: {parameter: o1}, color: "#203040"}
      - {type: rect, width: 400, height: 200, opacity: {parameter: o2}, color: "#203040"}
