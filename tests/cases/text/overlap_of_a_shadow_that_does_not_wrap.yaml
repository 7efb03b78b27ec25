# In German only one of the two wraps, so the other is no longer its shadow.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
languages:
  en: {default: true, strings: {m: "Low fuel"}}
  de: {strings: {m: "Kraftstoff bitte sofort nachfuellen"}}
scenes:
  home:
    nodes:
      - {type: text, string: m, font: sans, size: 20, x: 12, y: 12, color: "#808080"}
      - {type: text, string: m, font: sans, size: 20, x: 10, y: 10, width: 300, wrap: true}
#                            ^ warning[text-overlap] state language=de
