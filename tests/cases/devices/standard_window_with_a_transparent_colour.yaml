# A premultiplied plane would add the white of the clear to all that is below.
version: 1
device: {blend_modes: [premultiplied, "off"]}
displays: {a: {width: 64, height: 64}}
render_targets:
  a0: {type: window, display: a, default: true, clear_color: "#000000"}
  a1: {type: window, display: a, layer: 1, blend_mode: standard, clear_color: "#ffffff00"}
#                                                      ^ error[unsupported-blend-mode] state none
cameras:
  a0: {scene: t, swap: true}
  a1: {scene: s, target: a1, swap: true}
scenes: {s: {nodes: [{type: rect, width: 20, height: 20, color: "#ff0000"}]}, t: {nodes: [{type: rect, x: 30, width: 20, height: 20}]}}
