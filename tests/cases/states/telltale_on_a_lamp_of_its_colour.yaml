# The lamp below is not asked for, but it is still drawn.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
rules: {telltale-untested: off, blank-display: off}
parameters: {a: {type: bool, default: false}, fade: {type: number, default: 0, min: 0, max: 1}}
scenes:
  home:
    nodes:
      - {type: rect, name: big, x: 10, y: 10, width: 60, height: 60, color: "#ffb000", telltale: {when: {not: {parameter: a}}}}
      - {type: rect, name: lamp, x: 20, y: 20, width: 20, height: 20, color: "#ffb000", visible: {parameter: a}, telltale: {min_contrast: 3}}
#                                                                                                                                         ^ error[telltale-low-contrast] state a=true
