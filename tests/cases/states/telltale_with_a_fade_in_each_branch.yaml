# Each branch of the `map` has a fade with a top of its own.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters:
  night: {type: bool, default: false}
  t: {type: number, min: 0, max: 1, default: 1}
  dim: {type: number, min: 0, max: 1, value: {parameter: night, map: {true: {parameter: t, from: [0, 1], to: [0, 0.05]}, false: {parameter: t}}}}
scenes:
  home:
    nodes:
      - {type: rect, y: 100, width: 50, height: 50}
      - {type: rect, name: brake, width: 40, height: 40, color: "#ff0000", opacity: {parameter: dim}, telltale: {min_contrast: 3}}
#                                                                                                                              ^ error[telltale-low-contrast] state night=true
