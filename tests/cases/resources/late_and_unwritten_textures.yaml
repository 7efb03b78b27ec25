version: 1
include: [../common/stage.yaml, ../common/car.yaml]
x-texture: &texture {type: offscreen, auto_clear: true}
images:
  still: {file: ../common/opaque.png}
render_targets:
  early: *texture
  late: *texture
  on_demand: *texture
  video: {type: offscreen, external: still}
cameras:
  early: {scene: blank, target: early, sequence: -1}
  late: {scene: blank, target: late}
# ^ warning[stale-texture] related 1
  on_demand: {scene: blank, target: on_demand, sequence: -1, enabled: {parameter: door}}
scenes:
  home:
    nodes:
      - {type: image, target: early}
      - {type: image, target: video}
      - {type: image, target: late}
      - {type: image, target: on_demand, visible: {parameter: door}}
      - {type: image, target: on_demand, visible: {parameter: night}}
#                             ^ warning[unwritten-texture] state door=false,night=true
