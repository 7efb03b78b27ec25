# The source without a `max` does not hide the range of the other.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters:
  total: {type: bool, default: false}
  trip: {type: number, default: 5, min: 0}
  odo: {type: number, default: 5, min: 0, max: 999999999}
  km: {type: number, value: {parameter: total, map: {false: {parameter: trip}, true: {parameter: odo}}}}
scenes:
  home: {nodes: [{type: text, x: 120, text: "{km:.0f}", font: sans, size: 24, width: 60}]}
#                                           ^ warning[text-overflow] state total=false,trip=999999999
#                                           ^ warning[text-cut] state total=true,odo=100000
