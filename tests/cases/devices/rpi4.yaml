version: 1
include: [../common/planes.yaml]
device: {profile: rpi4, shared_overlays: 1}
displays:
  a: {width: 7680, height: 10}
  b: {width: 10, height: 10}
render_targets:
  a: {type: window, display: a, default: true}
  b: {type: window, display: b}
  overlay: {type: window, display: b, layer: 1, blend_mode: off}
variants:
  wide: {displays: {a: {width: 7681}}}
#                              ^ error[unsupported-size] variant wide
  more: {render_targets: {more: {type: window, display: b, layer: 2}}}
#                                                                 ^ error[too-many-layers] variant more
