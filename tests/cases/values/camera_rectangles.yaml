version: 1
include: [../common/window.yaml]
cameras:
  pixels_as_fractions: {scene: blank, viewport: [0, 0, 200, 100]}
#                                               ^ error[invalid-value] says "pixel"
  negative: {scene: blank, sequence: 1, viewport_unit: pixel, scissor: [0, 0, -5, 10]}
#                                                                      ^ error[invalid-value]
