fonts:
  sans: {family: Inter, style: Medium, characters: " "}

parameters:
  any_open:
    type: bool
    value:
      any:
        - {parameter: front_left}
        - {parameter: front_right}
        - {parameter: rear_left}
        - {parameter: rear_right}
        - {parameter: bonnet}
        - {parameter: boot}

x-parts:
  - &title {type: text, font: sans, size: 40, x: 56, y: 48, width: 480, height: 52}
  - &row {type: text, font: sans, size: 20, x: 52, width: 160, height: 48, valign: center}
  - &dot {type: arc, x: 30, radius: 6, thickness: 6}
  - &text_color {true: "#ffffff", false: "#8798b4"}
  - &dot_color {true: "#ffab2e", false: "#3a4964"}

scenes:
  overlay:
    nodes:
      - {<<: *title, name: warning, text: Close before driving, visible: {parameter: any_open}}
      - {<<: *title, name: ready, text: Ready to drive, visible: {not: {parameter: any_open}}}
      - {<<: *title, text: Doors and lids, size: 20, y: 102, color: "#8798b4"}
      - type: group
        name: doors
        x: 56
        y: 216
        children:
          - type: rect
            y: -12
            width: 212
            height: 312
            radius: 20
            color: "#060a1299"
            border_width: 1
            border_color: "#2a3954"
          - {<<: *dot, y: 24, color: {parameter: front_left, map: *dot_color}}
          - {<<: *row, y: 0, text: Front left, color: {parameter: front_left, map: *text_color}}
          - {<<: *dot, y: 72, color: {parameter: front_right, map: *dot_color}}
          - {<<: *row, y: 48, text: Front right, color: {parameter: front_right, map: *text_color}}
          - {<<: *dot, y: 120, color: {parameter: rear_left, map: *dot_color}}
          - {<<: *row, y: 96, text: Rear left, color: {parameter: rear_left, map: *text_color}}
          - {<<: *dot, y: 168, color: {parameter: rear_right, map: *dot_color}}
          - {<<: *row, y: 144, text: Rear right, color: {parameter: rear_right, map: *text_color}}
          - {<<: *dot, y: 216, color: {parameter: bonnet, map: *dot_color}}
          - {<<: *row, y: 192, text: Bonnet, color: {parameter: bonnet, map: *text_color}}
          - {<<: *dot, y: 264, color: {parameter: boot, map: *dot_color}}
          - {<<: *row, y: 240, text: Boot, color: {parameter: boot, map: *text_color}}
