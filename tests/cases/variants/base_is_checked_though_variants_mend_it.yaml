version: 1
include: [../common/panel.yaml]
render_targets:
  main: {type: window, display: panel, auto_clear: true, width: 300}
#                                                               ^ warning[target-outside-display] variant base
cameras:
  view: {scene: blank, swap: true}
variants:
  wide: {displays: {panel: {width: 400}}}
