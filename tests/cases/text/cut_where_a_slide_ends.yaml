# The pop-up slides in too little for the German word. The English one is whole at the end of its way.
version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
parameters: {slide: {type: number, default: 0, min: 0, max: 1}}
languages: {en: {default: true, strings: {range: Range}}, de: {strings: {range: Reichweite}}}
scenes:
  home:
    nodes:
      - {type: rect, y: 90, width: 10, height: 10}
      - type: group
        x: {parameter: slide, from: [0, 1], to: [200, 110]}
        children: [{type: text, string: range, font: sans, size: 24}]
#                                       ^ warning[text-cut] state slide=1,language=de
