version: 1
include: [../common/complete.yaml]
rules: {unused-item: ERROR}
scenes:
  spare: {}
# ^ error[unused-item]
