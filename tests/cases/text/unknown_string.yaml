version: 1
include: [../common/stage.yaml, ../common/sans.yaml]
languages:
  en: {strings: {hello: Hello}}
scenes:
  home: {nodes: [{type: text, string: helo, font: sans, size: 9}]}
#                                     ^ error[unknown-reference] says "hello"
