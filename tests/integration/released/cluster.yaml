# The source of cluster.hmib, which is format version 1. Never export it again: it stands for assets in the field.
version: 1

displays:
  panel: {width: 160, height: 64}
  model: {width: 64, height: 64}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  model: {type: window, display: model, auto_clear: true}

cameras:
  gauge: {scene: gauge, swap: true}
  model: {scene: model, target: model, sequence: 1, swap: true, position: [0, 0, 3]}

parameters:
  speed: {type: number, default: 50, min: 0, max: 200}
  theme: {type: choice, values: [day, night], default: night}

fonts:
  sans: {family: DejaVu Sans, characters: ""}

images:
  warning: {file: warning.png, format: rgba4444}

scenes:
  gauge:
    nodes:
      - {type: text, text: "{speed:.0f} km/h", font: sans, size: 20, x: 8, y: 8}
      - {type: image, image: warning, x: 120, y: 4, visible: {parameter: speed, above: 120}}
      - type: rect
        name: bar
        x: 8
        y: 44
        width: {parameter: speed, from: [0, 100, 200], to: [0, 100, 140]}
        height: {parameter: theme, map: {day: 12, night: 8}}
        color: {parameter: speed, from: [0, 200], to: ["#00c800", "#c80000"]}
      - type: group
        visible:
          all:
            - {parameter: theme, equals: night}
            - any: [{parameter: speed, below: 10}, {not: {parameter: speed, below: 140}}]
        children:
          - {type: rect, name: mark, x: 8, y: 56, width: 12, height: 4, radius: 2}
  model:
    type: 3d
    nodes:
      - {type: mesh, shape: box, rotation: [30, 40, 0]}
