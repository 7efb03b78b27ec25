cameras:
  first: {scene: blank}
