version: 1
include: [../common/plane.yaml, ../common/planes.yaml]
device: {profile: stm32mp15}
displays:
  panel: {width: 200, height: 100}
render_targets:
  drawn_opaque: {type: window, display: panel, default: true, auto_clear: true}
  top: {type: window, display: panel, layer: 1, auto_clear: true, blend_mode: standard}
cameras:
  view: {scene: solid, swap: true}
  top: {scene: veil, target: top, swap: true}
scenes:
  veil: {nodes: [{type: arc, radius: 9, thickness: 2, x: 20, y: 20}]}
variants:
  premultiplied: {render_targets: {top: {blend_mode: premultiplied}}}
#                                                    ^ error[unsupported-blend-mode] variant premultiplied
  no_alpha: {render_targets: {top: {blend_mode: premultiplied, alpha_size: 0}}}
  two_displays: {displays: {hud: {width: 10, height: 10}}}
#                           ^ error[too-many-layers] variant two_displays
