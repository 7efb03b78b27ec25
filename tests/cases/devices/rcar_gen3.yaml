version: 1
include: [../common/planes.yaml, ../common/car.yaml]
device: {profile: rcar-gen3}
x-window: &window {type: window, display: panel, auto_clear: true}
displays:
  panel: {width: 8190, height: 10}
render_targets:
  a: {<<: *window, default: true}
  b: {<<: *window, layer: 1, blend_mode: off}
  c: {<<: *window, layer: 2, blend_mode: standard}
  d: {<<: *window, layer: 3, enabled: {parameter: door}}
  parked: {<<: *window, layer: 4, enabled: {parameter: gear, equals: park}}
  driving: {<<: *window, layer: 5, enabled: {parameter: gear, equals: drive}}
variants:
  wide: {displays: {panel: {width: 8191}}}
#                                  ^ error[unsupported-size] variant wide
  six: {render_targets: {f: {<<: *window, layer: 6, enabled: {all: [{parameter: speed, above: 9}, {parameter: gear, equals: drive}]}}}}
#                                                ^ error[too-many-layers] state door=true,gear=drive,speed=*
