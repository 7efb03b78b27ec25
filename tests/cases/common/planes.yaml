# For device cases: windows need no cameras, and may hide each other.
rules: {target-without-camera: off, hidden-layer: off, target-outside-display: off}
