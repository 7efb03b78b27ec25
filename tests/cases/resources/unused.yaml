version: 1
include: [../common/stage.yaml, ../common/car.yaml]
clear_modes:
  spare: {}
# ^ warning[unused-item]
images:
  day: {file: ../common/opaque.png}
  night: {file: ../common/opaque.png}
  kept: {file: ../common/opaque.png, export_always: true}
  spare: {file: ../common/opaque.png}
# ^ warning[unused-item]
fonts:
  first: {family: DejaVu Sans, fallback: [second], export_always: true}
  second: {family: DejaVu Sans}
materials:
  spare: {}
# ^ warning[unused-item]
scenes:
  home: {nodes: [{type: image, image: {parameter: night, map: {true: night, false: day}}}]}
