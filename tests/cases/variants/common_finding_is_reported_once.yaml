version: 1
include: [../common/complete.yaml]
scenes:
  spare: {}
# ^ warning[unused-item] variant base
variants:
  wide: {displays: {panel: {width: 400}}}
  tall: {displays: {panel: {height: 400}}}
