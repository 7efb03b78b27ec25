images:
  warning: {file: ../warning.png}

scenes:
  warning:
    nodes:
      - {type: image, image: warning}
