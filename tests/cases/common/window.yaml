# Adds a default window that clears and swaps by itself.
include: [panel.yaml]
render_targets:
  main: {type: window, display: panel, default: true, auto_clear: true, swap_by: auto}
