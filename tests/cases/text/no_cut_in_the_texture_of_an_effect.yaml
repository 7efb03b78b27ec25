# The display shows the text as it is, so the cut copy only feeds the shader.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {warp: {type: bool, default: false}}
shaders: {tint: {file: ../common/tint.glsl}}
render_targets: {picture: {type: offscreen, width: 100, height: 60, auto_clear: true}}
cameras: {first: {scene: words, target: picture, sequence: -1}, plain: {scene: words, sequence: 1}}
scenes:
  words:
    nodes:
      - {type: text, text: 130 km/h, font: sans, size: 30}
  home:
    nodes:
      - {type: rect, y: 90, width: 10, height: 10}
      - {type: image, target: picture, shader: tint, uniforms: {amount: 1}, visible: {parameter: warp}}
