include: [../z.yaml]
cameras:
  second: {scene: blank}
