version: 1
include: [../common/complete.yaml, ../common/plane.yaml]
render_targets:
  first: {type: offscreen, auto_clear: true}
  second: {type: offscreen, external_color_texture: first, external_depth_buffer: first}
cameras:
  first: {scene: space, target: first}
  second: {scene: space, target: second, sequence: 1}
