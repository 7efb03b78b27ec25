# Adds a camera for the scene `home`, which the case defines.
include: [window.yaml]
cameras:
  view: {scene: home}
