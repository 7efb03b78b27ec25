# The gauge is missing from the first frame and one frame late ever after, because it is shown before it is
# drawn.
version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  dial: {type: offscreen, auto_clear: true}

cameras:
  view: {scene: home, swap: true}
  gauge: {scene: gauge, target: dial, sequence: 1}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  home:
    nodes:
      - {type: image, target: dial}
