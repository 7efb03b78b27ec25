version: 1
include: [../../common/panel.yaml, "*.part.yaml"]
rules: {sequence-tie: off}
render_targets:
  main: {type: window, display: panel, auto_clear: true}
