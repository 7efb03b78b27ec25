# Only a shader shows the target, and the text is too wide for it.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {warp: {type: bool, default: false}}
shaders: {tint: {file: ../common/tint.glsl}}
render_targets: {picture: {type: offscreen, width: 100, height: 60, auto_clear: true}}
cameras: {first: {scene: words, target: picture, sequence: -1}}
scenes:
  words:
    nodes:
      - {type: text, text: 130 km/h, font: sans, size: 30}
#                          ^ warning[text-cut] state warp=true
  home:
    nodes:
      - {type: rect, y: 90, width: 10, height: 10}
      - {type: image, target: picture, shader: tint, uniforms: {amount: 1}, visible: {parameter: warp}}
