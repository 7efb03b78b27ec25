# `characters` makes the asset hold only the glyphs that can appear. The digits are for `clock`, which is free text.
fonts:
  light: {family: Inter, style: Light, characters: "0123456789"}
  medium: {family: Inter, style: Medium, characters: "0123456789:", fallback: [arabic]}
  arabic: {family: DejaVu Sans, characters: " "}

images:
  car: {file: art/car.png}
  car_ahead: {file: art/car_ahead.png}
  guides: {file: art/guides.png}
  rear_view: {file: art/rear_view.png}

  # One byte a pixel. The nodes tint these, so one image serves both themes.
  ticks: {file: art/ticks.png, format: a8}
  trail: {file: art/trail.png, format: a8}
  glow: {file: art/glow.png, format: a8}
  road: {file: art/road.png, format: a8}
  lane: {file: art/lane.png, format: a8}
  turn: {file: art/turn.png, format: a8}
  indicator: {file: art/indicator.png, format: a8}
  low_beam: {file: art/low_beam.png, format: a8}
  high_beam: {file: art/high_beam.png, format: a8}
  steering: {file: art/steering.png, format: a8}
  seat_belt: {file: art/seat_belt.png, format: a8}
  brake: {file: art/brake.png, format: a8}
  tyre: {file: art/tyre.png, format: a8}
  battery: {file: art/battery.png, format: a8}
