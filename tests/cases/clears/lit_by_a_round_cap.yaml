# With no sweep, a round cap is still a dot.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters: {v: {type: number, default: 0, min: 0, max: 270}}
scenes:
  home: {nodes: [{type: arc, x: 100, y: 50, radius: 40, thickness: 12, cap: round, sweep: {parameter: v}}]}
