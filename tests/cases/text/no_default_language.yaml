version: 1
include: [../common/complete.yaml]
languages:
  en: {strings: {}}
# ^ error[missing-key]
  de: {strings: {}}
