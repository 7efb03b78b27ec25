version: 1
include: [../common/complete.yaml]
variants:
  wide: {displays: {panle: {width: 400}}}
#                   ^ error[missing-key] variant wide says "did you mean `panel`"
