version: 1
include: [../common/stage.yaml]
scenes:
  home: {nodes: [{type: rect, name: bar, width: 8, height: 8}]}
variants:
  wide: {scenes: {home: {nodes: [{name: bar, width: 16}]}}}
#                                       ^ error[missing-key] variant wide says "write a map"
