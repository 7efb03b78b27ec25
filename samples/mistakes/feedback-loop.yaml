# The lens shows garbage that differs from one GPU to the next. Its camera draws the whole scene, lens
# included, and so reads the texture that it is writing.
version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  lens: {type: offscreen, width: 120, height: 120, auto_clear: true}

cameras:
  lens: {scene: gauge, target: lens, region: [210, 30, 60, 60]}
  view: {scene: gauge, sequence: 1, swap: true}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
      - {type: image, name: lens, target: lens, x: 180, y: 86}
