fonts:
  sans: {family: DejaVu Sans, characters: ""}

scenes:
  gauge:
    nodes:
      - {type: text, text: "{speed:.0f} km/h", font: sans, size: 40, x: 16, y: 12}
      - {type: rect, x: 16, y: 80, width: 288, height: 16, color: "#222c3c"}
      - type: rect
        name: bar
        x: 16
        y: 80
        width: {parameter: speed, from: [0, 200], to: [0, 288]}
        height: 16
        color: "#3cc8ff"
