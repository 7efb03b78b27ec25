version: 1
include: [../common/complete.yaml]
scenes:
  sport: {}
variants:
  sport: {cameras: {view: {scene: sport}}}
