version: 1
include: [../common/panel.yaml, ../common/plane.yaml]
render_order: 2d_then_3d
render_targets:
  main: {type: window, display: panel, auto_clear: true}
cameras:
  car: {scene: space, sequence: 0, swap: true}
  map: {scene: blank, sequence: 5}
variants:
  same_number_in_other_passes: {cameras: {map: {sequence: 0}}}
  swapped_by_2d: {cameras: {car: {swap: false}, map: {swap: true}}}
#                                                           ^ error[draw-after-swap] variant swapped_by_2d
