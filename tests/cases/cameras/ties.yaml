version: 1
include: [../common/window.yaml, ../common/car.yaml]
cameras:
  first: {scene: blank, sequence: 1}
  second: {scene: blank, sequence: 1, enabled: {parameter: door}}
#                                  ^ warning[sequence-tie] state door=true related 1
  parked: {scene: blank, sequence: 2, enabled: {parameter: gear, equals: park}}
  driving: {scene: blank, sequence: 2, enabled: {parameter: gear, equals: drive}}
