# The only mesh can shrink to a point.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
#          ^ warning[blank-display] state v=0
cameras: {view: {scene: home, swap: true}}
parameters: {v: {type: number, default: 1, min: 0, max: 1}}
scenes:
  home: {type: 3d, nodes: [{type: light, kind: ambient}, {type: mesh, shape: box, scale: {parameter: v}}]}
render_targets: {main: {type: window, display: panel, auto_clear: true}}
