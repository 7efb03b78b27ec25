version: 1
include: [../common/stage.yaml, ../common/car.yaml]
images:
  art: {file: ../common/opaque.png}
scenes:
  home:
    nodes:
      - {type: image, image: art, x: speed}
#                                    ^ error[invalid-value] says "{parameter: speed}"
      - {type: image, image: art, color: "#ff0000"}
#                                 ^ error[unknown-key] says "`tint`"
