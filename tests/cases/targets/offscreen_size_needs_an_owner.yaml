version: 1
include: [../common/complete.yaml]
displays:
  hud: {width: 50, height: 50}
render_targets:
  sized: {type: offscreen, width: 8, height: 8, allow: [target-without-camera]}
  unsized: {type: offscreen, allow: [target-without-camera]}
# ^ error[missing-key] says "owner"
