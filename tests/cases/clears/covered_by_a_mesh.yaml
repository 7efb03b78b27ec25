version: 1
include: [../common/panel.yaml, ../common/car.yaml]
clear_modes:
  depth: {color_write: false}
materials:
  wall: {color: "#ffffff"}
x-window: &window {type: window, display: panel, width: 50, swap_by: auto, clear_mode: depth}
render_targets:
  filled: {<<: *window, default: true}
  small: {<<: *window, layer: 1, x: 50}
# ^ warning[never-cleared]
  moving: {<<: *window, layer: 2, x: 100}
# ^ warning[never-cleared]
  from_inside: {<<: *window, layer: 3, x: 150}
# ^ warning[never-cleared]
cameras:
  filled: {scene: filled, ortho_height: 2}
  small: {scene: filled, target: small, ortho_height: 8}
  moving: {scene: moving, target: moving, ortho_height: 2}
  from_inside: {scene: around, target: from_inside, ortho_height: 2}
x-wall: &wall {type: mesh, shape: plane, material: wall, scale: [4, 4, 1]}
scenes:
  filled: {type: 3d, nodes: [{<<: *wall}]}
  moving: {type: 3d, nodes: [{<<: *wall, position: [{parameter: speed}, 0, 0]}]}
  around: {type: 3d, nodes: [{<<: *wall, shape: box, scale: 20}]}
