version: 1
include: [../common/complete.yaml, ../common/car.yaml]
x-window: &window {type: window, display: panel, auto_clear: true, swap_by: auto}
images:
  still: {file: ../common/opaque.png}
render_targets:
  in_step: {<<: *window, layer: 1, enabled: {parameter: door}}
  in_turns: {<<: *window, layer: 2}
  at_times: {<<: *window, layer: 3}
# ^ warning[target-without-camera] state door=false
  unnamed: {type: offscreen}
# ^ warning[target-without-camera]
  on_demand: {type: offscreen, auto_clear: true}
  video: {type: window, display: panel, layer: 4, width: 10, external: still}
  video_texture: {type: offscreen, external: still}
cameras:
  in_step: {scene: blank, target: in_step, enabled: {parameter: door}}
  day: {scene: blank, target: in_turns, enabled: {not: {parameter: night}}}
  night: {scene: blank, target: in_turns, enabled: {parameter: night}}
  at_times: {scene: blank, target: at_times, enabled: {parameter: door}}
  on_demand: {scene: blank, target: on_demand, enabled: {parameter: door}}
