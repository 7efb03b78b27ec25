# At both ends of the scale the rectangle is in view.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
#          ^ warning[blank-display] state side=none
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters: {side: {type: choice, values: [front, none, back], default: front}}
scenes:
  home:
    nodes:
      - {type: rect, x: 100, y: 20, width: 50, height: 50, scale_x: {parameter: side, map: {front: 1, none: 0, back: -1}}}
