version: 1
include: [../common/complete.yaml, ../common/car.yaml]
scenarios:
  ajar: {set: {door: true}, variants: [base]}
variants:
  doorless: {remove: [parameters.door]}
