version: 1
include: [../common/complete.yaml]
x-window: &window {type: window, display: panel, auto_clear: true, swap_by: auto, allow: [target-without-camera]}
displays:
  turned: {width: 100, height: 200, orientation: 90}
render_targets:
  touches: {<<: *window, layer: 1, x: 150, y: 50, width: 50, height: 50}
  turned_content: {<<: *window, layer: 2, width: 200, height: 100, orientation: 90}
  as_the_viewer_sees: {<<: *window, display: turned, width: 200, height: 100}
  shifted: {<<: *window, layer: 3, x: 1}
#                                     ^ warning[target-outside-display]
  above: {<<: *window, layer: 4, y: -1, height: 5}
#                                   ^ warning[target-outside-display]
  as_the_panel_is: {<<: *window, display: turned, layer: 1, width: 100, height: 200}
#                                                                               ^ warning[target-outside-display]
