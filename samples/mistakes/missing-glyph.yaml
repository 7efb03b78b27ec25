# The warning reads well in English. In Japanese it is a row of empty boxes, because the font lacks the
# characters.
version: 1

displays:
  panel: {width: 480, height: 272}

fonts:
  sans: {family: DejaVu Sans}

languages:
  en: {default: true, strings: {low_tyre: Check tyre pressure}}
  ja: {strings: {low_tyre: 空気圧低下}}

render_targets:
  main: {type: window, display: panel, clear_color: "#0b1018"}

cameras:
  message: {scene: message, swap: true}

scenes:
  message:
    nodes:
      - {type: text, string: low_tyre, font: sans, size: 28, x: 90, y: 116, width: 300, height: 40}
