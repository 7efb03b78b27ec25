version: 1
include: [../common/planes.yaml, ../common/plane.yaml]
device: {profile: imx8mp}
displays:
  a: {width: 16384, height: 10}
  b: {width: 10, height: 10}
  c: {width: 10, height: 10}
render_targets:
  a: {type: window, display: a, default: true, alpha_size: 0}
  b: {type: window, display: b, red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0}
  c: {type: window, display: c, clear_color: "#000000"}
cameras:
  c: {scene: solid, target: c, swap: true}
variants:
  rgba4444: {render_targets: {c: {red_size: 4, green_size: 4, blue_size: 4, alpha_size: 4}}}
#                                           ^ error[unsupported-format] variant rgba4444
  four: {displays: {d: {width: 10, height: 10}}}
#                   ^ error[too-many-layers] variant four
