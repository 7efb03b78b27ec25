version: 1
include: [../common/complete.yaml]
rules: {unused-item: off}
images:
  absent: {file: absent.png}
#                ^ error[missing-file]
  not_a_picture: {file: ../common/tint.glsl}
#                       ^ error[invalid-file]
fonts:
  not_installed: {family: DejaVu San}
#                         ^ error[missing-file]
  alias: {family: sans-serif}
#                 ^ error[missing-file]
  not_a_font: {file: ../common/opaque.png}
#                    ^ error[invalid-file]
models:
  not_a_model: {file: ../common/opaque.png}
#                     ^ error[invalid-file]
