# The gauge on the left vanishes. A 3D camera's clear ignores its viewport, so without a scissor it wipes the
# whole window.
version: 1

displays:
  panel: {width: 480, height: 272}

clear_modes:
  sky: {color: "#1c2a42"}

render_targets:
  main: {type: window, display: panel, clear_color: "#0b1018"}

cameras:
  gauge: {scene: gauge, viewport: [0, 0, 0.5, 1], region: [120, 0, 240, 272]}
  model: {scene: model, viewport: [0.5, 0, 0.5, 1], clear_mode: sky, sequence: 1, swap: true}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  model:
    type: 3d
    nodes:
      - {type: mesh, shape: box, rotation: [25, 35, 0]}
