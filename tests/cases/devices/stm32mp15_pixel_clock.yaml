version: 1
include: [../common/planes.yaml]
device: {profile: stm32mp15}
displays:
  panel: {width: 1920, height: 1080, refresh_rate: 30}
#                ^ error[unsupported-size] variant fast says "90 MHz"
render_targets:
  main: {type: window, display: panel, alpha_size: 0}
variants:
  fast: {displays: {panel: {refresh_rate: 60}}}
