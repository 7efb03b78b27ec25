fonts:
  sans: {family: DejaVu Sans}
