version: 1
include: [../common/panel.yaml, ../common/car.yaml]
x-window: &window {type: window, display: panel, auto_clear: true}
render_targets:
  in_turns: {<<: *window, default: true}
  forgotten: {<<: *window, layer: 1}
  twice: {<<: *window, layer: 2}
  early: {<<: *window, layer: 3}
cameras:
  day: {scene: blank, swap: true, enabled: {not: {parameter: night}}}
  night: {scene: blank, swap: true, enabled: {parameter: night}}
  forgotten_1: {scene: blank, target: forgotten}
# ^ error[no-swap] state door=false related 1
  forgotten_2: {scene: blank, target: forgotten, sequence: 1, swap: true, enabled: {parameter: door}}
  twice_1: {scene: blank, target: twice, swap: true}
  twice_2: {scene: blank, target: twice, sequence: 1, swap: true, enabled: {parameter: gear, equals: reverse}}
#                                                           ^ error[multiple-swaps] state gear=reverse related 1
  early_1: {scene: blank, target: early, swap: true}
#                                              ^ error[draw-after-swap] state door=true related 1
  early_2: {scene: blank, target: early, sequence: 1, enabled: {parameter: door}}
