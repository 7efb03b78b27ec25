version: 1
include: [../common/window.yaml, ../common/plane.yaml]
rules: {sequence-tie: off}
cameras:
  flat: {scene: blank}
  deep: {scene: space}
  floor: {type: reflection, scene: space, source: deep, plane: [0, 1, 0, 0]}
  of_2d: {type: reflection, scene: space, source: flat, plane: [0, 1, 0, 0]}
#                                                 ^ error[invalid-value]
  of_itself: {type: reflection, scene: space, source: of_itself, plane: [0, 1, 0, 0]}
#                                                     ^ error[invalid-value]
  no_normal: {type: reflection, scene: space, source: deep, plane: [0, 0, 0, 1]}
#                                                                  ^ error[invalid-value]
  stereo_2d: {type: stereo, scene: blank, eye_separation: 1}
#                                  ^ error[invalid-value]
