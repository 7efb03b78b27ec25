version: 1
include: [../common/window.yaml]
cameras:
  view: {scene: home}
#               ^ error[unknown-reference] variant bare
scenes:
  home: {}
variants:
  bare: {remove: [scenes.home]}
