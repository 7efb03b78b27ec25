# They take turns, so each is a copy of the other, though they differ.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters:
  page: {type: choice, values: [home, map], default: home}
  speed: {type: integer, default: 0, min: 0, max: 99}
scenes:
  home:
    nodes:
      - {type: text, name: large, text: "{speed} km/h", font: sans, size: 20, visible: {parameter: page, equals: home},
         telltale: {when: true}}
      - {type: text, name: small, text: "{speed}", font: sans, size: 12, visible: {parameter: page, equals: map},
         telltale: {when: true}}
