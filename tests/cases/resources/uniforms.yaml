version: 1
include: [../common/stage.yaml]
x-picture: &picture {type: image, image: art, shader: tint}
images:
  art: {file: ../common/opaque.png}
shaders:
  tint: {file: ../common/tint.glsl}
scenes:
  home:
    nodes:
      - {<<: *picture, uniforms: {amount: 0.5}}
      - {<<: *picture, uniforms: {amount: 1, amont: 1}}
#                                            ^ error[shader-error]
      - {<<: *picture, uniforms: {amount: [1, 2]}}
#                                         ^ error[shader-error]
