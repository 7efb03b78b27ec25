# What the pen drew while `a` was false stays over the lamp.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
rules: {telltale-untested: off, blank-display: off}
parameters: {a: {type: bool, default: false}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  trail: {type: offscreen, allow: [never-cleared]}
cameras:
  pen: {scene: pen, target: trail}
  view: {scene: home, sequence: 3, swap: true}
scenes:
  pen: {nodes: [{type: rect, y: 10, x: {parameter: a, map: {false: 10, true: 100}}, width: 40, height: 40, color: "#0000ff"}]}
  home:
    nodes:
      - {type: rect, name: lamp, x: 20, y: 20, width: 20, height: 20, visible: {parameter: a}, telltale: {min_contrast: 3}}
#                          ^ warning[telltale-unproved] state a=true
      - {type: image, target: trail}
