# At both ends of the angle the rectangle is in view.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
#          ^ warning[blank-display] state angle=47
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters: {angle: {type: number, default: 0, min: 0, max: 360}}
scenes:
  home: {nodes: [{type: group, x: 100, y: 300, rotation: {parameter: angle}, children: [{type: rect, x: -20, y: -270, width: 40, height: 40}]}]}
