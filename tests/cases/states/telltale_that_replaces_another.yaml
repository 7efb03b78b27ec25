# Its contrast is that with the background, and not with the lamp below.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}}
cameras: {view: {scene: home, sequence: 5}}
parameters: {t: {type: number, default: 0, min: 0, max: 1}, sev: {type: choice, values: [amber, red], default: amber}}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 50, height: 50}
      - {type: rect, name: l1, width: 30, height: 30, color: "#ffb000", telltale: {min_contrast: 3, when: {parameter: sev, equals: amber}}}
      - {type: rect, name: l2, width: 30, height: 30, color: "#ff0000", telltale: {min_contrast: 3}, visible: {parameter: sev, equals: red}}
