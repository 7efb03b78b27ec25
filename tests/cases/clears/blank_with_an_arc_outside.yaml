# The arc starts below the display.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
#          ^ warning[blank-display] state out=true
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
parameters: {out: {type: bool, default: false}}
scenes:
  home: {nodes: [{type: arc, x: 100, y: 100, radius: 80, thickness: 10, sweep: 60, start: {parameter: out, map: {false: -30, true: 150}}}]}
