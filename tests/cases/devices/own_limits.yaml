version: 1
include: [../common/planes.yaml]
device: {profile: imx8mq, max_layers: 2, formats: [RGB565]}
x-window: &window {type: window, display: panel, red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0}
displays:
  panel: {width: 200, height: 100}
render_targets:
  low: {<<: *window, default: true}
  high: {<<: *window, layer: 1}
  never: {type: window, display: panel, layer: 2, enabled: false}
  texture: {type: offscreen, color_format: rgba4444}
