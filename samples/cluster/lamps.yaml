x-lamp: &lamp {type: image, y: 8, telltale: {min_height_mm: 4, min_contrast: 3}}
x-indicator: &indicator {<<: *lamp, image: indicator, tint: {parameter: green}}

scenes:
  lamps:
    nodes:
      - {<<: *indicator, name: left, x: 24, visible: {parameter: indicator, equals: [left, hazard]}}
      - {<<: *lamp, name: belt, image: seat_belt, x: 112, tint: {parameter: red}, visible: {parameter: belt_open}}
      - {<<: *lamp, name: low_beam, image: low_beam, x: 200, tint: {parameter: green}, visible: {parameter: low_beam}}
      - {<<: *lamp, name: high_beam, image: high_beam, x: 288, tint: {parameter: blue}, visible: {parameter: high_beam}}
      - {<<: *lamp, name: lane, image: steering, x: 376, tint: {parameter: green}, visible: {parameter: lane_assist}}
      - {<<: *lamp, name: tyre, image: tyre, x: 464, tint: {parameter: amber}, visible: {parameter: low_tyre}}
      - {<<: *lamp, name: battery, image: battery, x: 552, tint: {parameter: amber}, visible: {parameter: low_charge}}
      - {<<: *lamp, name: brake, image: brake, x: 640, tint: {parameter: red}, visible: {parameter: parking_brake}}
      - <<: *indicator
        name: right
        x: 728
        scale_x: -1
        pivot_x: 24
        visible: {parameter: indicator, equals: [right, hazard]}
