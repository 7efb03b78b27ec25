# Only one form of the German string is blank.
version: 1
displays: {panel: {width: 400, height: 200}}
#          ^ warning[blank-display] state doors=1,language=de
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters: {doors: {type: integer, default: 2, min: 1, max: 5}}
languages:
  en: {default: true, strings: {m: {one: "A door is open", other: "{doors} doors are open"}}}
  de: {strings: {m: {one: " ", other: "{doors} Tueren offen"}}}
#                   ^ warning[suspect-translation] state doors=1,language=de
scenes:
  home: {nodes: [{type: text, string: m, font: sans, size: 20}]}
