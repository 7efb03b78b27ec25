version: 1
include: [../common/stage.yaml]
scenes:
  home:
    nodes:
      - {type: rect, width: 9, height: 9, telltale: {}}
#                                         ^ error[missing-key] says "name"
