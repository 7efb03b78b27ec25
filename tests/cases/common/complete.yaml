# A correct solution, for cases about one further item.
include: [window.yaml]
cameras:
  view: {scene: blank}
