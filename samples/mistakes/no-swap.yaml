# The display stays black. The gauge is drawn to the back buffer, and nothing swaps it to the front.
version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, clear_color: "#0b1018"}

cameras:
  gauge: {scene: gauge}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
