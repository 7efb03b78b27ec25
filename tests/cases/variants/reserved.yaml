version: 1
include: [../common/complete.yaml]
variants:
  base: {}
# ^ error[invalid-value]
  nested: {variants: {}}
#          ^ error[unknown-key]
