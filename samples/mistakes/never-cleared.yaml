# The needle smears as it moves. Nothing clears or covers the window, so earlier frames stay in it.
version: 1

displays:
  panel: {width: 480, height: 272}

parameters:
  speed: {type: number, default: 72, min: 0, max: 240}

render_targets:
  main: {type: window, display: panel}

cameras:
  gauge: {scene: gauge, swap: true}

scenes:
  gauge:
    nodes:
      - type: rect
        name: needle
        x: 238
        y: 46
        width: 4
        height: 100
        pivot_x: 2
        pivot_y: 100
        rotation: {parameter: speed, from: [0, 240], to: [-135, 135]}
