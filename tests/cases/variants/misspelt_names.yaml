# Each name of `typo` was meant to change one of the base. Those of `more` are new, and are used.
version: 1
displays: {panel: {width: 320, height: 120}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
constants: {gears: [1], top_speed: 240, colors: {accent: "#ff0000"}, rows: {row_1: 0}}
components: {label: {node: {type: text, string: unit, font: sans, size: 20, color: $colors.accent}}}
languages: {en: {default: true, strings: {unit: km/h, gear_1: First}}}
parameters: {gear: {type: choice, default: gear_1, values: [{repeat: $gears, as: g, node: gear_$g}]}}
scenes: {home: {nodes: [{use: label, x: $top_speed}]}}
variants:
  typo:
    constants:
      topspeed: 160
#     ^ warning[unused-key]
      colors: {acent: "#00ff00"}
#              ^ warning[unused-key]
    components: {lable: {node: {size: 30}}}
#                ^ warning[unused-key]
    languages: {en: {strings: {units: mph}}}
#                              ^ warning[unused-key]
  more:
    constants: {top_speed: $top_speeds, top_speeds: 100, rows: {row_2: 1}, gears: [1, 2]}
    languages: {en: {strings: {gear_2: Second}}}
