version: 1
include: [../common/stage.yaml, ../common/car.yaml]
parameters:
  fast: {type: bool, value: {parameter: speed, above: 100, below: 200}}
  ink: {type: color, value: {parameter: night, map: {yes: "#000000", no: "#ffffff"}}}
scenes:
  home:
    nodes:
      - type: rect
        width: {parameter: speed}
        height: {parameter: speed, from: [0, 100, 260], to: [0, 90, 10]}
        x: {parameter: gear, map: {park: 0, reverse: {parameter: speed}, drive: 2}}
        color: {parameter: speed, from: [0, 260], to: ["#00ff00", "#ff0000"]}
        gradient: {to: {parameter: ink}}
        visible: {all: [{parameter: fast}, {any: [{parameter: gear, equals: [park, drive]}, {not: {parameter: door}}]}]}
