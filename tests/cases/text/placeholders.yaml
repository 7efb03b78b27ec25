version: 1
include: [../common/stage.yaml, ../common/sans.yaml, ../common/car.yaml]
x-label: &label {type: text, font: sans, size: 9}
scenes:
  home:
    nodes:
      - {<<: *label, text: "{{{speed:.1f}}} {gear} {door}"}
      - {<<: *label, text: "{sped}"}
#                          ^ error[unknown-reference] says "speed"
      - {<<: *label, text: "{speed"}
#                          ^ error[invalid-value]
      - {<<: *label, text: "a } b"}
#                          ^ error[invalid-value]
      - {<<: *label, text: "{gear:.1f}"}
#                          ^ error[invalid-value]
      - {<<: *label, text: "{speed:%d}"}
#                          ^ error[invalid-value]
      - {<<: *label, text: {speed}}
#                          ^ error[invalid-value] says "quot"
