version: 1
include: [../common/complete.yaml]
scenes:
  copy: {export_always: true, nodes: [{type: image, target: main}]}
#                                                           ^ error[invalid-value]
