version: 1
include: [../common/stage.yaml]
scenes:
  home:
    nodes:
      - {type: group, name: lamp}
      - {type: group, children: [{type: group, name: lamp}]}
#                                                    ^ error[duplicate-key] related 1
      - {type: group, name: a.b}
#                           ^ error[invalid-value]
  other: {export_always: true, nodes: [{type: group, name: lamp}]}
