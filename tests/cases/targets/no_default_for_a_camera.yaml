version: 1
include: [../common/panel.yaml]
render_targets:
  a: &window {type: window, display: panel, auto_clear: true, swap_by: auto}
# ^ error[no-default-target]
  b: {<<: *window, layer: 1}
cameras:
  a: {scene: blank}
  b: {scene: blank, target: b}
