version: 1
include: [../common/complete.yaml]
rules: {unused-item: error}
scenes:
  waived: {allow: [unused-item]}
  other_rule_waived: {allow: [text-overflow]}
# ^ error[unused-item]
