version: 1
include: [../common/window.yaml, ../common/plane.yaml, ../common/car.yaml]
rules: {sequence-tie: off}
cameras:
  orthographic_from_zero: {scene: space, ortho_height: 2, near: 0}
  from_above: {scene: space, position: [0, 5, 0], up: [0, 0, -1]}
  near_zero: {scene: space, near: 0}
#                                 ^ error[invalid-frustum]
  far_before_near: {scene: space, far: 0.1}
#                                      ^ error[invalid-frustum]
  flat_angle: {scene: space, fov: 180}
#                                 ^ error[invalid-frustum]
  no_height: {scene: space, ortho_height: 0}
#                                         ^ error[invalid-frustum]
  at_itself: {scene: space, look_at: [0, 0, 5]}
#                                    ^ error[invalid-frustum]
  along_up: {scene: space, position: [0, 5, 0]}
#                                    ^ error[invalid-frustum]
  in_one_gear: {scene: space, position: [0, 0, {parameter: gear, map: {park: 1, reverse: 0, drive: 2}}]}
#                                       ^ error[invalid-frustum] state gear=reverse
  on_the_way: {scene: space, position: [0, 0, {parameter: speed, from: [0, 260], to: [-1, 1]}]}
#                                      ^ error[invalid-frustum] state speed=130
