# The lamp is never seen. The opaque main window lies above it.
version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, default: true, layer: 2, clear_color: "#0b1018"}
  lamps: {type: window, display: panel, layer: 1, height: 40, auto_clear: true}

cameras:
  gauge: {scene: gauge, swap: true}
  lamps: {scene: lamps, target: lamps, swap: true}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  lamps:
    nodes:
      - {type: rect, x: 224, y: 8, width: 32, height: 24, radius: 6, color: "#ffb62e"}
