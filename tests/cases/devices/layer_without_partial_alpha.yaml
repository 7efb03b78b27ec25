# Each pixel of the layer is opaque or transparent, so the blend mode does not matter.
version: 1
device: {profile: stm32mp15}
displays: {a: {width: 64, height: 64}}
render_targets:
  a0: {type: window, display: a, default: true, clear_color: "#000000"}
  a1: {type: window, display: a, layer: 1, auto_clear: true}
  l: {type: software_layer, owner: a1, composition_camera: c, width: 30, height: 30, auto_clear: true}
cameras:
  a0: {scene: t, swap: true}
  l: {scene: s, target: l}
  c: {type: composition, target: a1, swap: true}
scenes: {s: {nodes: [{type: rect, width: 20, height: 20, color: "#ff0000"}]}, t: {nodes: [{type: rect, x: 30, width: 20, height: 20}]}}
