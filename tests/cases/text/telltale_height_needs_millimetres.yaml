version: 1
displays:
  panel: {width: 200, height: 100}
# ^ error[missing-key] says "height_mm" related 1
render_targets:
  main: {type: window, display: panel, auto_clear: true}
cameras:
  view: {scene: home, swap: true}
scenes:
  home:
    nodes:
      - {type: rect, width: 9, height: 9, name: fuel, telltale: {}}
      - {type: rect, width: 9, height: 9, name: oil, telltale: {min_height_mm: 5}}
