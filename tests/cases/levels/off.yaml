version: 1
include: [../common/complete.yaml]
rules: {unused-item: off}
scenes:
  spare: {}
