version: 1
include: [scenes/*.yaml]

displays:
  panel: {width: 320, height: 120}

render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#0b1018"}
  warning:
    type: window
    display: panel
    layer: 1
    x: 272
    y: 16
    width: 32
    height: 32
    auto_clear: true
    enabled: {parameter: speed, above: 120}

cameras:
  gauge: {scene: gauge, swap: true}
  warning: {scene: warning, target: warning, sequence: 1, swap: true}

parameters:
  speed: {type: number, default: 50, min: 0, max: 200}

scenarios:
  town: {set: {speed: 50}}
  too_fast: {set: {speed: 130}}

variants:
  rgb565:
    render_targets:
      main: {red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0}
