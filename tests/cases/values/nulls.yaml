version: 1
include: [../common/stage.yaml]
displays:
  side: {width: 1, height: 1, id: ~, refresh_rate: null}
#                                 ^ error[invalid-value]
#                                                  ^ error[invalid-value]
images:
fonts: {}
scenes:
  home:
    nodes:
      - type: group
        children:
      - type: group
        x:
#         ^ error[invalid-value]
        y: 1
