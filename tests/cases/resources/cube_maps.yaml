version: 1
include: [../common/stage.yaml]
images:
  sky: {faces: [&face ../common/translucent.png, *face, *face, *face, *face, *face]}
scenes:
  home: {nodes: [{type: image, image: sky}]}
#                                     ^ error[invalid-value] says "cube map"
