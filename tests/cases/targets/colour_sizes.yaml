version: 1
include: [../common/complete.yaml]
x-window: &window {type: window, display: panel, width: 9, auto_clear: true, allow: [target-without-camera]}
render_targets:
  rgb565: {<<: *window, layer: 1, red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0}
  alpha_left_at_8: {<<: *window, layer: 2, red_size: 5, green_size: 6, blue_size: 5}
#                                                    ^ error[invalid-value] says "5 6 5 0"
