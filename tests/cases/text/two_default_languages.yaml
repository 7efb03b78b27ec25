version: 1
include: [../common/complete.yaml]
languages:
  en: {default: true}
  de: {default: true}
#               ^ error[invalid-value] related 1
