version: 1
include: [../common/complete.yaml]
fonts:
  digits: {family: DejaVu Sans, characters: "0123456789", export_always: true}
  units: {family: DejaVu Sans, characters: km速, export_always: true}
#                                          ^ error[missing-glyph] says "U+901F"
