# In Ukrainian `one` is for 1 and 21, and the node shows only from 2 to 9.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters: {n: {type: integer, default: 2, min: 1, max: 30}}
languages:
  uk: {default: true, strings: {m: {one: "A very long singular message here", few: "{n} x", many: "{n} y", other: "{n} z"}}}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 10, height: 10}
      - {type: text, string: m, font: sans, size: 20, width: 100, visible: {parameter: n, at_least: 2, at_most: 9}}
