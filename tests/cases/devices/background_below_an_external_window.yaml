# The background needs a third plane, as an external window cannot be blended into it.
version: 1
device: {profile: stm32mp15}
displays: {a: {width: 64, height: 64, background: "#203040"}}
images: {r: {file: ../common/translucent.png}}
render_targets:
  cam: {type: window, display: a, external: r, alpha_size: 0, width: 64, height: 32}
  a1: {type: window, display: a, default: true, layer: 1, y: 32, width: 64, height: 32, clear_color: "#000000"}
#                                                      ^ error[too-many-layers] state none
cameras:
  a1: {scene: s, swap: true}
scenes: {s: {nodes: [{type: rect, width: 20, height: 20, color: "#ff0000"}]}}
