# The slide brings the whole text into view.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {t: {type: number, default: 1, min: 0, max: 1}}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 50, height: 50}
      - type: group
        y: {parameter: t, from: [0, 1], to: [-12, 0]}
        opacity: {parameter: t}
        children: [{type: text, text: Door open, font: sans, size: 28, x: 20, y: 2}]
