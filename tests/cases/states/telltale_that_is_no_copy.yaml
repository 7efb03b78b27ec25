# The speed shows beside the gear, so it is no copy of it.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters:
  page: {type: choice, values: [home, map], default: home}
  speed: {type: integer, default: 0, min: 0, max: 99}
  gear: {type: choice, values: [P, D], default: P}
scenes:
  home:
    nodes:
      - {type: text, name: speed, text: "{speed} km/h", font: sans, size: 20, telltale: {}}
      - type: group
        visible: {parameter: page, equals: home}
        children: [{type: text, name: gear, text: "{gear}", font: sans, size: 20, y: 50, telltale: {when: true}}]
#                                     ^ error[telltale-hidden] state page=map
