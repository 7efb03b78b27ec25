cameras:
  late: {scene: blank}
