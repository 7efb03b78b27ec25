version: 1
include: [../common/planes.yaml, ../common/car.yaml]
# Each buffer of 512 x 512 x 4 bytes takes 1 MiB, and a window has two.
budget: {memory_mib: 4}
x-texture: &texture {type: offscreen, export_always: true}
displays:
  panel: {width: 512, height: 512}
images:
  art: {file: ../common/one_mib.png, export_always: true}
render_targets:
  main: {type: window, display: panel, default: true}
  day: {<<: *texture, enabled: {not: {parameter: night}}}
  night: {<<: *texture, enabled: {parameter: night}}
  sharer: {<<: *texture, external_color_texture: day, enabled: {not: {parameter: night}}}
variants:
  tight: {budget: {memory_mib: 3.99}}
#                              ^ error[over-budget] variant tight
  half_depth_image: {budget: {memory_mib: 3.5}, images: {art: {format: rgb565}}}
  depth: {budget: {memory_mib: 4.4}, render_targets: {night: {depth_format: d16}}}
#                              ^ error[over-budget] variant depth state night=true
