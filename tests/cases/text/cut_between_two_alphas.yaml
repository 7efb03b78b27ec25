# The number is cut only while its alpha is at neither end.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters: {speed: {type: number, default: 0, min: 0, max: 260}}
scenes:
  home:
    nodes:
      - {type: rect, width: 4, height: 4}
      - {type: text, x: 145, text: "{speed:.0f}", font: sans, size: 40, color: {parameter: speed, from: [0, 260], to: ["#ffffffff", "#ff0000e0"]}, visible: {parameter: speed, below: 250}}
#                                  ^ warning[text-cut] state speed=100
