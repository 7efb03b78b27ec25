# A variant may switch a lamp off for good, whatever its `when` says.
version: 1
include: [../common/stage.yaml]
parameters: {low: {type: bool, default: false}}
scenes:
  home:
    nodes:
      - {type: rect, y: 90, width: 10, height: 10}
      - {type: rect, name: fuel, width: 20, height: 20, visible: {parameter: low}, telltale: {when: {parameter: low}}}
variants: {electric: {scenes: {home: {nodes: {fuel: {visible: false}}}}}}
