cameras:
  swapper: {scene: blank, swap: true}
#                               ^ error[draw-after-swap] related 1
