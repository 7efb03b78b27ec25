# Nor do `from` and `to` turn a `map` into a fade.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters:
  night: {type: bool, default: false}
  dim: {type: integer, value: {parameter: night, map: {true: 5, false: 100}}}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 50, height: 50}
      - {type: rect, name: brake, width: 40, height: 40, color: "#ff0000", opacity: {parameter: dim, from: [0, 100], to: [0, 1]}, telltale: {min_contrast: 3}}
#                                                                                                                                                          ^ error[telltale-low-contrast] state night=true
