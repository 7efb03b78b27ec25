version: 1
include: [../common/window.yaml]
camera: {}
#< error[unknown-key] says "cameras"
render_targets:
  glass: {type: offscreen, layer: 1, widht: 1, x-note: 1}
#                          ^ error[unknown-key]
#                                    ^ error[unknown-key] says "width"
#                                              ^ error[unknown-key]
cameras:
  flat: {scene: blank, fov: 30}
#                      ^ error[unknown-key]
  deep: {scene: space, region: [0, 0, 1, 1]}
#                      ^ error[unknown-key]
  mixer: {type: composition, scene: blank}
#                            ^ error[unknown-key]
scenes:
  space:
    type: 3d
    nodes:
      - {type: rect}
#              ^ error[invalid-value]
      - {type: mesh, shape: box, x: 1}
#                                ^ error[unknown-key]
