version: 1
include: [../common/complete.yaml, ../common/car.yaml]
scenarios:
  base_only: {set: {speed: 200}, variants: [base]}
  limited_only: {set: {limiter: true}, variants: [limited]}
  everywhere: {set: {speed: 200}}
#                           ^ error[invalid-value] variant limited
variants:
  limited: {parameters: {speed: {max: 160}, limiter: {type: bool, default: false}}}
