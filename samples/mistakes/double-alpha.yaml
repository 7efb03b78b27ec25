# The popup is darker than designed. Its alpha is applied when it is drawn, and again when the layers are
# blended.
version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  popup: {type: window, display: panel, layer: 1, auto_clear: true, blend_mode: standard}

cameras:
  gauge: {scene: gauge, swap: true}
  popup: {scene: popup, target: popup, swap: true}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  popup:
    nodes:
      - {type: rect, x: 90, y: 96, width: 300, height: 80, color: "#ffffff80"}
