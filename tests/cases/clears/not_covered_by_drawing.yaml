version: 1
include: [../common/panel.yaml, ../common/car.yaml]
x-window: &window {type: window, display: panel, swap_by: auto}
x-full: &full {type: rect, width: 200, height: 100}
rules: {hidden-layer: off, sequence-tie: off}
images:
  holed: {file: ../common/holed.png}
clear_modes:
  depth: {color_write: false}
render_targets:
  short: {<<: *window, default: true}
# ^ warning[never-cleared]
  rounded: {<<: *window, layer: 1}
# ^ warning[never-cleared]
  holed: {<<: *window, layer: 2}
# ^ warning[never-cleared]
  faded: {<<: *window, layer: 3}
# ^ warning[never-cleared]
  at_times: {<<: *window, layer: 4}
# ^ warning[never-cleared] state door=false
  clipped: {<<: *window, layer: 5}
# ^ warning[never-cleared]
  untagged: {<<: *window, layer: 6}
# ^ warning[never-cleared]
  depth_only: {<<: *window, layer: 7, clear_mode: depth}
# ^ warning[never-cleared]
  sliding: {<<: *window, layer: 8}
# ^ warning[never-cleared] state speed=*
cameras:
  short: {scene: short}
  rounded: {scene: rounded, target: rounded}
  holed: {scene: holed, target: holed}
  faded: {scene: faded, target: faded}
  at_times: {scene: at_times, target: at_times}
  clipped: {scene: clipped, target: clipped}
  untagged: {scene: tagged, target: untagged, tags: [front]}
  depth_only: {scene: blank, target: depth_only}
  sliding: {scene: sliding, target: sliding}
scenes:
  short: {nodes: [{<<: *full, width: 199.5}]}
  rounded: {nodes: [{<<: *full, radius: 4}]}
  holed: {nodes: [{type: image, image: holed}]}
  faded: {nodes: [{type: group, opacity: 0.99, children: [*full]}]}
  at_times: {nodes: [{<<: *full, visible: {parameter: door}}]}
  clipped: {nodes: [{type: group, clip: true, width: 200, height: 99, children: [*full]}]}
  tagged: {nodes: [*full, {type: group, tags: [front]}]}
  sliding: {nodes: [{<<: *full, x: {parameter: speed}}]}
