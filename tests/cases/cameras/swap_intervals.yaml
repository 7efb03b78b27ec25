version: 1
include: [../common/complete.yaml]
x-window: &window {type: window, display: panel, auto_clear: true, allow: [target-without-camera]}
render_targets:
  within: {<<: *window, layer: 1, swap_interval: 2, min_swap_interval: 2, max_swap_interval: 2}
  high: {<<: *window, layer: 2, swap_interval: 3, max_swap_interval: 2}
#                                              ^ error[swap-interval-range]
  low: {<<: *window, layer: 3, swap_interval: 0, min_swap_interval: 1}
#                                             ^ error[swap-interval-range]
  by_default: {<<: *window, layer: 4, max_swap_interval: 0}
#                                                        ^ error[swap-interval-range]
