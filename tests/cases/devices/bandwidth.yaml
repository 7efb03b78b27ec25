version: 1
include: [../common/planes.yaml, ../common/car.yaml]
# 1000 x 500 pixels of 4 bytes, 50 times a second, are 100 MB/s.
budget: {bandwidth_mb_s: 200}
displays:
  panel: {width: 1000, height: 500, refresh_rate: 50}
render_targets:
  main: {type: window, display: panel, default: true}
  popup: {type: window, display: panel, layer: 1, enabled: {parameter: door}}
  not_scanned_out: {type: offscreen}
variants:
  tight: {budget: {bandwidth_mb_s: 199}}
#                                  ^ error[over-budget] variant tight state door=true
