# A number that `map` picks does not scroll, even with `min` and `max`.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters:
  sport: {type: bool, default: false}
  left: {type: integer, min: 0, max: 400, value: {parameter: sport, map: {true: 330, false: 20}}}
scenes:
  home:
    nodes: [{type: text, text: "130", font: sans, size: 48, x: {parameter: left}}]
#                              ^ warning[text-cut] state sport=true
