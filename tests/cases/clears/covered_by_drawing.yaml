version: 1
include: [../common/panel.yaml, ../common/car.yaml]
x-window: &window {type: window, display: panel, swap_by: auto}
rules: {hidden-layer: off}
images:
  opaque: {file: ../common/opaque.png}
render_targets:
  halves: {<<: *window, default: true}
  picture: {<<: *window, layer: 1}
  zoomed: {<<: *window, layer: 2}
  turned: {<<: *window, layer: 3, orientation: 90}
  themed: {<<: *window, layer: 4}
  thirds: {<<: *window, layer: 5}
cameras:
  halves: {scene: halves}
  picture: {scene: picture, target: picture}
  zoomed: {scene: halves, target: zoomed, region: [90, 0, 20, 10]}
  turned: {scene: tall, target: turned}
  themed: {scene: themed, target: themed}
  left: {scene: picture, target: thirds, viewport: [0, 0, 0.333, 1]}
  right: {scene: picture, target: thirds, viewport: [0.333, 0, 0.667, 1], sequence: 1}
scenes:
  halves: {nodes: [{type: rect, width: 100, height: 100}, {type: rect, x: 100, width: 50, height: 100, scale_x: 2}]}
  picture: {nodes: [{type: image, image: opaque}]}
  tall: {nodes: [{type: rect, width: 200, height: 100, rotation: 90, x: 100}]}
  themed:
    nodes:
      - {type: rect, width: 200, height: 100, visible: {parameter: night}, gradient: {to: "#000000"}}
      - {type: rect, width: 200, height: 100, color: {parameter: night, map: {true: "#00000000", false: "#ffffff"}}}
