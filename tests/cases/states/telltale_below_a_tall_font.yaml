# The letters of this font reach far below a Latin line.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
rules: {telltale-untested: off, blank-display: off}
fonts: {sans: {family: Noto Sans Arabic}}
parameters: {track: {type: text, default: "ا"}}
scenes:
  home:
    nodes:
      - {type: rect, name: lamp, x: 0, y: 62, width: 200, height: 10, color: "#ff0000", telltale: {}}
#                          ^ warning[telltale-unproved] state none
      - {type: text, y: 0, text: "{track}", font: sans, size: 40, width: 200, elide: true}
