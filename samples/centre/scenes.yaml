fonts:
  sans: {family: Inter, style: Medium, characters: " "}

images:
  map: {file: art/map.png, format: rgb888}
  cover: {file: art/cover.png, format: rgb888}
  rear_view: {file: art/rear_view.png}
  turn: {file: art/turn.png, format: a8}
  skip: {file: art/skip.png, format: a8}

x-parts:
  - &text {type: text, font: sans, size: 24, color: "#f2f6fc"}
  - &muted {<<: *text, size: 22, color: "#8798b4"}
  - &centred {align: center, width: 200}
  - &card {type: rect, radius: 24, color: "#111a2a", border_width: 1, border_color: "#24324b"}
  - &bar {type: rect, x: 224, y: 126, width: 496, height: 6, radius: 3, color: "#2a3954"}
  - &ring {type: arc, x: 376, y: 96, radius: 64, thickness: 8, start: -135, sweep: 270, color: "#2a3954"}
  - &pause {type: rect, y: 162, width: 9, height: 32, radius: 3}

scenes:
  map:
    nodes:
      - {type: image, name: map, image: map}
      - {type: rect, y: 700, width: 800, height: 100, color: "#070b1300", gradient: {to: "#070b13", angle: 90}}
      - {<<: *card, x: 24, y: 88, width: 360, height: 124}
      - {type: image, image: turn, x: 52, y: 126, tint: "#35c4ff"}
      - {<<: *text, name: distance, text: 200 m, size: 40, x: 124, y: 108}
      - {<<: *muted, name: street, text: Harbour Road, x: 124, y: 160}

  parking:
    nodes:
      - {<<: *text, text: Check your surroundings, size: 30, y: 102, width: 800, align: center, color: "#ffb62e"}
      - {<<: *muted, text: Rear camera, y: 710, width: 800, align: center}

  status:
    nodes:
      - {type: rect, width: 800, height: 64, color: "#070b13d8"}
      - {<<: *text, name: clock, text: "21:47", x: 32, y: 17}
      - {<<: *text, name: outside, text: 18.5 °C, x: 568, y: 17, width: 200, align: right}

  media:
    nodes:
      - {<<: *card, width: 752, height: 224}
      - {type: image, name: cover, image: cover, x: 32, y: 32}
      - {<<: *text, name: track, text: Evening drive, size: 34, x: 224, y: 30, width: 496, elide: true}
      - {<<: *muted, name: album, text: Songs for the coast road, x: 224, y: 76, width: 496, elide: true}
      - *bar
      - {<<: *bar, name: progress, width: {parameter: progress, from: [0, 1], to: [0, 496]}, color: "#ff7c64"}
      - {type: image, name: previous, image: skip, x: 352, y: 154, scale_x: -1, pivot_x: 24, tint: "#8798b4"}
      - {<<: *pause, x: 458}
      - {<<: *pause, x: 477}
      - {type: image, name: next, image: skip, x: 544, y: 154, tint: "#8798b4"}

  climate:
    nodes:
      - {<<: *card, width: 752, height: 184}
      - {<<: [*centred, *text], name: left, text: "{left_temperature:.1f}°", size: 56, x: 40, y: 40}
      - {<<: [*centred, *muted], text: Driver, x: 40, y: 114}
      - *ring
      - {<<: *ring, name: fan, sweep: {parameter: fan, from: [0, 7], to: [0, 270]}, color: "#35c4ff"}
      - {<<: [*centred, *text], text: "{fan:.0f}", size: 44, x: 276, y: 66}
      - {<<: [*centred, *muted], text: Fan, x: 276, y: 132}
      - {<<: [*centred, *text], name: right, text: "{right_temperature:.1f}°", size: 56, x: 512, y: 40}
      - {<<: [*centred, *muted], text: Passenger, x: 512, y: 114}

  notice:
    nodes:
      - {type: rect, width: 600, height: 96, radius: 48, color: "#f2f6fc"}
      - {type: arc, x: 52, y: 48, radius: 14, thickness: 14, color: "#069a78"}
      - <<: *text
        name: notice
        text: A faster route saves 6 minutes
        size: 28
        x: 88
        width: 480
        height: 96
        valign: center
        color: "#0e1a2d"
