# Three modes lead to two places, which are no list.
version: 1
displays: {panel: {width: 400, height: 200}}
fonts: {sans: {family: DejaVu Sans}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters:
  mode: {type: choice, values: [eco, normal, sport], default: eco}
  level: {type: integer, value: {parameter: mode, map: {eco: 0, normal: 1, sport: 2}}}
scenes:
  home:
    nodes: [{type: group, x: {parameter: level, from: [1, 2], to: [20, 330]}, children: [{type: text, text: "130", font: sans, size: 48}]}]
#                                                                                                           ^ warning[text-cut] state mode=sport
