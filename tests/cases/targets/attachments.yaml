version: 1
include: [../common/complete.yaml]
x-texture: &texture {type: offscreen, width: 8, height: 8, depth_format: d24, allow: [target-without-camera]}
render_targets:
  plain: *texture
  packed: {<<: *texture, stencil_format: s8}
  flat: {<<: *texture, depth_format: none}
  fits: {<<: *texture, external_depth_buffer: plain, external_color_texture: flat}
  fits_packed: {<<: *texture, stencil_format: s8, external_depth_buffer: packed, external_stencil_buffer: packed}
  other_size: {<<: *texture, width: 9, external_color_texture: plain}
#                                                              ^ error[attachment-mismatch]
  other_colour: {<<: *texture, color_format: rgb565, external_color_texture: plain}
#                                                                            ^ error[attachment-mismatch]
  other_depth: {<<: *texture, depth_format: d16, external_depth_buffer: plain}
#                                                                       ^ error[attachment-mismatch]
  no_depth_there: {<<: *texture, external_depth_buffer: flat}
#                                                       ^ error[attachment-mismatch]
  half_packed: {<<: *texture, stencil_format: s8, external_depth_buffer: packed}
#                                                                        ^ error[attachment-mismatch]
  window: {<<: *texture, external_color_texture: main}
#                                                ^ error[attachment-mismatch]
  itself: {<<: *texture, external_color_texture: itself}
#                                                ^ error[attachment-mismatch]
