version: 1
include: [../common/complete.yaml]
images:
  art: {file: ../common/opaque.png}
shaders:
  mix: {file: ../common/mix.glsl}
materials:
  mirror: {target: deep}
render_targets:
  flat: {type: offscreen, auto_clear: true}
  deep: {type: offscreen, auto_clear: true}
  owner: {type: offscreen, auto_clear: true, allow: [target-without-camera]}
  sharer: {type: offscreen, auto_clear: true, external_color_texture: owner}
cameras:
  flat: {scene: flat, target: flat}
  deep: {scene: deep, target: deep}
  sharer: {scene: shared, target: sharer}
scenes:
  flat: {nodes: [{type: image, image: art, shader: mix, uniforms: {other: {target: flat}}}]}
#                                                                 ^ error[feedback-loop]
  deep: {type: 3d, nodes: [{type: billboard, material: mirror}]}
#                                                      ^ error[feedback-loop]
  shared: {nodes: [{type: image, target: owner}]}
#                                        ^ error[feedback-loop]
