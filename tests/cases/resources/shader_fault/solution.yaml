version: 1
include: [../../common/complete.yaml]
shaders:
  broken: {file: broken.glsl, export_always: true}
