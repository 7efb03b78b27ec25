version: 1
# Only in this order does the camera that swaps come last.
include: [../../common/panel.yaml, z.yaml, parts/*.yaml, ./parts/../z.yaml]
rules: {sequence-tie: off}
render_targets:
  main: {type: window, display: panel, auto_clear: true}
cameras:
  last: {scene: blank, swap: true}
