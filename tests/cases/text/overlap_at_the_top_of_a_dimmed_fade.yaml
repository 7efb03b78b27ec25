# At night the fade ends at 0.6, where both texts show.
version: 1
displays: {panel: {width: 400, height: 200}}
fonts: {sans: {family: DejaVu Sans}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters:
  night: {type: bool, default: false}
  t: {type: number, min: 0, max: 1, default: 1}
  dim: {type: number, min: 0, max: 1, value: {parameter: night, map: {true: {parameter: t, from: [0, 1], to: [0, 0.6]}, false: {parameter: t}}}}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 50, height: 50}
      - {type: text, text: Underneath, font: sans, size: 30, x: 20, y: 20, visible: {parameter: night}}
      - {type: text, text: Door open, font: sans, size: 30, x: 20, y: 20, opacity: {parameter: dim}}
#                          ^ warning[text-overlap] state night=true
