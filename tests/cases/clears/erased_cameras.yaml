version: 1
include: [../common/window.yaml, ../common/plane.yaml]
clear_modes:
  all: {color: "#000000"}
  depth: {color_write: false}
cameras:
  left: {scene: solid, viewport: [0, 0, 0.5, 1]}
  right_2d: {scene: solid, sequence: 1, viewport: &right [0.5, 0, 0.5, 1], clear_mode: all}
  right_scissored: {scene: space, sequence: 2, viewport: *right, scissor: *right, clear_mode: all}
  right_depth_only: {scene: space, sequence: 3, viewport: *right, clear_mode: depth}
  right_3d: {scene: space, sequence: 4, viewport: *right, clear_mode: all}
#                                                                     ^ warning[clear-erases-camera] related 1
