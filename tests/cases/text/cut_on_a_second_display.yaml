# A whole view on one display does not excuse a cut on another.
version: 1
displays: {panel: {width: 400, height: 200}, hud: {width: 200, height: 100}}
fonts: {sans: {family: DejaVu Sans}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  hud: {type: window, display: hud, clear_color: "#000000"}
cameras: {view: {scene: home, swap: true}, hud: {scene: home, target: hud, swap: true}}
scenes:
  home: {nodes: [{type: text, text: "130", font: sans, size: 48, x: 135}]}
#                                   ^ warning[text-cut] state none
