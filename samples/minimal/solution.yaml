version: 1

displays:
  panel: {width: 480, height: 272}

render_targets:
  main: {type: window, display: panel, clear_color: "#0b1018"}

cameras:
  view: {scene: home, swap: true}

parameters:
  speed: {type: number, default: 72, min: 0, max: 240}

fonts:
  sans: {family: DejaVu Sans}

scenes:
  home:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 116, thickness: 12, start: -135, sweep: 270, color: "#222c3c"}
      - type: arc
        x: 240
        y: 146
        radius: 116
        thickness: 12
        start: -135
        sweep: {parameter: speed, from: [0, 240], to: [0, 270]}
        color: "#3cc8ff"
      - {type: text, text: "{speed:.0f}", font: sans, size: 72, x: 140, y: 96, width: 200, align: center}
      - {type: text, text: km/h, font: sans, size: 20, x: 140, y: 180, width: 200, align: center, color: "#8796ad"}

scenarios:
  parked: {set: {speed: 0}}
  motorway: {set: {speed: 130}}
