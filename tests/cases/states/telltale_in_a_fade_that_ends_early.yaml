# The dim fade is left before it reaches its top.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
rules: {telltale-untested: off, blank-display: off}
parameters: {ambient: {type: number, default: 100, min: 0, max: 100}}
scenes:
  home:
    nodes:
      - {type: rect, name: lamp, x: 20, y: 20, width: 20, height: 20, telltale: {min_contrast: 3},
#                                                                                              ^ error[telltale-low-contrast] state ambient=48.9991
         opacity: {first: [{when: {parameter: ambient, below: 49}, then: {parameter: ambient, from: [0, 50], to: [0.05, 0.1]}}], else: 1}}
