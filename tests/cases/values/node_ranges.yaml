version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
scenes:
  home:
    nodes:
      - {type: rect, width: -1, height: 1, opacity: 50}
#                           ^ error[invalid-value]
#                                                   ^ error[invalid-value]
      - {type: text, text: a, font: sans, size: 0}
#                                               ^ error[invalid-value]
      - {type: arc, radius: 5, thickness: 0}
#                                         ^ error[invalid-value]
