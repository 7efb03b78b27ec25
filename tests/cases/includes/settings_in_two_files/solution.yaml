version: 1
include: [../../common/complete.yaml, part.yaml]
x-anchors: {}
rules: {unused-item: off}
render_order: sequence
#< error[duplicate-key] related 1
