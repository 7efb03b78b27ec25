# The lamp never appears. It is drawn after the swap, and the next frame's clear erases it.
version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, clear_color: "#0b1018"}

cameras:
  gauge: {scene: gauge, swap: true}
  lamps: {scene: lamps, sequence: 1}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  lamps:
    nodes:
      - {type: rect, x: 224, y: 8, width: 32, height: 24, radius: 6, color: "#ffb62e"}
