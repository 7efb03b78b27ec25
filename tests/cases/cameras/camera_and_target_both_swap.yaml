version: 1
include: [../common/window.yaml]
cameras:
  view: {scene: blank, swap: true}
#                            ^ error[multiple-swaps]
