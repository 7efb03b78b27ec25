version: 1
include: [../common/complete.yaml]
displays:
  hud: {width: 1, height: 1, id: 0}
#                                ^ error[duplicate-display-id] related 1
