version: 1
include: [../common/window.yaml]
cameras:
  view: {scene: hom, target: Main, clear_mode: panel}
#               ^ error[unknown-reference] says "home"
#                            ^ error[unknown-reference] says "main"
#                                              ^ error[unknown-reference]
scenes:
  home:
    nodes:
      - {type: image, image: needle, visible: {parameter: door}}
#                            ^ error[unknown-reference]
#                                                         ^ error[unknown-reference]
      - {type: text, text: a, font: sans, size: 9}
#                                   ^ error[unknown-reference]
