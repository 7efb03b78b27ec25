version: 1
include: [../common/stage.yaml]
render_targets:
  map: {type: offscreen, auto_clear: true}
cameras:
  map: {scene: blank, target: map, sequence: 1}
#                                            ^ warning[stale-texture]
scenes:
  home: {nodes: [{type: image, target: map}, {type: image, target: map, x: 9}]}
