# No scenario sets both the long track and `media`.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters:
  media: {type: bool, default: false}
  station: {type: text, default: FM}
  track: {type: text, default: Song}
  title: {type: text, value: {parameter: media, map: {false: {parameter: station}, true: {parameter: track}}}}
scenes:
  home: {nodes: [{type: rect, width: 2, height: 2}, {type: text, x: 30, text: "{title}", font: sans, size: 24, width: 150}]}
#                                                                             ^ warning[text-overflow] state media=false,station=Supercalifragilistic
#                                                                             ^ warning[text-cut] state station=Supercalifragilistic
scenarios: {long: {set: {track: Supercalifragilistic}}, media: {set: {media: true}}}
