version: 1
include: [../common/complete.yaml]
fonts:
  sans: {family: DejaVu Sans, export_always: true, characters: "a漢"}
#                                                              ^ error[missing-glyph] says "U+6F22"
