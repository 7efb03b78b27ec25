version: 1
include: [../common/complete.yaml]
images:
  still: {file: ../common/opaque.png}
render_targets:
  video: {type: window, display: panel, layer: 1, width: 10, external: still}
cameras:
  over: {scene: blank, target: video}
#                              ^ error[invalid-value] says "another producer"
