# All is well until a call comes in while the car reverses. Then two windows claim layer 1, and the display
# controller shows only one of them.
version: 1

displays:
  panel: {width: 480, height: 272}

parameters:
  gear: {type: choice, values: [park, reverse, drive], default: drive}
  ringing: {type: bool, default: false}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  parking:
    type: window
    display: panel
    layer: 1
    auto_clear: true
    enabled: {parameter: gear, equals: reverse}
  call:
    type: window
    display: panel
    layer: 1
    auto_clear: true
    enabled: {parameter: ringing}

cameras:
  gauge: {scene: gauge, swap: true}
  parking: {scene: parking, target: parking, swap: true}
  call: {scene: call, target: call, swap: true}

scenes:
  gauge:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 100, thickness: 12, start: -135, sweep: 270, color: "#3cc8ff"}
  parking:
    nodes:
      - {type: arc, x: 240, y: 146, radius: 60, thickness: 16, start: 140, sweep: 80, color: "#ff4d5e"}
  call:
    nodes:
      - {type: rect, x: 140, y: 8, width: 200, height: 32, radius: 16, color: "#35e07c"}
