# A shift of two pixels does not scroll the last digit into view.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters: {shift: {type: integer, default: 0, min: -1, max: 1}}
scenes:
  home: {nodes: [{type: group, x: {parameter: shift}, children: [{type: text, x: 150, text: "130", font: sans, size: 40}]}]}
#                                                                                           ^ warning[text-cut] state none
