# When the popup opens, the display controller refuses the frame. It has two planes, and this makes three
# windows.
version: 1

displays:
  panel: {width: 480, height: 272}

device: {profile: am625}

parameters:
  popup_open: {type: bool, default: false}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  lamps: {type: window, display: panel, layer: 1, height: 40, auto_clear: true}
  popup: {type: window, display: panel, layer: 2, auto_clear: true, enabled: {parameter: popup_open}}

cameras:
  gauge: {scene: gauge, swap: true}
  lamps: {scene: lamps, target: lamps, swap: true}
  popup: {scene: popup, target: popup, swap: true}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  lamps:
    nodes:
      - {type: rect, x: 224, y: 8, width: 32, height: 24, radius: 6, color: "#ffb62e"}
  popup:
    nodes:
      - {type: rect, x: 90, y: 96, width: 300, height: 80}
