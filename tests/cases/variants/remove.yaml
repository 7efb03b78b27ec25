version: 1
include: [../common/stage.yaml]
cameras:
  map: {scene: home, sequence: 1, viewport: [0, 0, 0.5, 1]}
scenes:
  home: {nodes: [{type: group, children: [{type: group, name: car, x: 1}]}]}
variants:
  item: {remove: [cameras.map]}
  key: {remove: [cameras.map.viewport]}
  node: {remove: [scenes.home.nodes.car]}
  node_key: {remove: [scenes.home.nodes.car.x]}
  anew: {remove: [cameras.map], cameras: {map: {scene: blank, sequence: 2}}}
  misses:
    remove:
      - cameras.hud
#       ^ error[unknown-reference] variant misses
      - cameras.map.scissor
#       ^ error[unknown-reference]
      - scenes.home.nodes.bus
#       ^ error[unknown-reference]
      - cameras.map.sequence.deeper
#       ^ error[unknown-reference]
