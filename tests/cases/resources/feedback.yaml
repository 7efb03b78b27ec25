version: 1
include: [../common/window.yaml, ../common/car.yaml]
render_targets:
  echo: {type: offscreen, auto_clear: true}
cameras:
  echo: {scene: home, target: echo, tags: [inner], enabled: {not: {parameter: night}}}
  view: {scene: home, sequence: 1, enabled: true}
rules: {unwritten-texture: off}
scenes:
  home:
    nodes:
      - {type: image, target: echo}
      - {type: image, target: echo, tags: [inner], visible: {parameter: night}}
      - type: group
        tags: [inner]
        visible: {parameter: door}
        children: [{type: image, target: echo}]
#                                        ^ error[feedback-loop] state door=true,night=false
