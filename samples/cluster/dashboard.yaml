# The parts of a dial are placed about its centre. Its scale runs from -135 to 135 degrees.
x-parts:
  - &label {type: text, font: medium, size: 24, color: {parameter: muted}, align: center, valign: center, height: 44}
  - &mark {<<: *label, width: 64}
  - &reading {<<: *label, font: light, size: 132, color: {parameter: ink}, x: -150, y: -100, width: 300, height: 170}
  - &unit {<<: *label, x: -80, y: 56, width: 160}
  - &gear {<<: *label, size: 30, width: 52}
  - &idle {park: &muted {parameter: muted}, reverse: *muted, neutral: *muted, drive: *muted}
  - &engaged {parameter: face}
  - &ring {type: arc, radius: 264, thickness: 10, start: -135, sweep: 270, color: {parameter: track}}
  - &halo {type: image, image: glow, x: -340, y: -340, width: 680, height: 680, opacity: 0.5}
  - &trail {type: image, image: trail, x: -256, y: -256}
  - &needle {type: rect, x: -2.5, y: -274, width: 5, height: 58, radius: 2.5, color: {parameter: ink}}
  - &face
    type: group
    children:
      - {type: arc, radius: 150, thickness: 150, color: {parameter: face}}
      - {type: arc, radius: 151, thickness: 2, color: {parameter: track}}
      - {type: arc, radius: 282, thickness: 2, start: -135, sweep: 270, color: {parameter: track}}
      - {type: image, image: ticks, x: -240, y: -240, tint: {parameter: muted}}
      - *ring

scenes:
  dashboard:
    nodes:
      - type: rect
        name: background
        width: 1920
        height: 720
        color: {parameter: backdrop}
        gradient: {to: {parameter: horizon}, angle: 90}

      - type: group
        name: speed_dial
        x: 336
        y: 364
        children:
          - {<<: *halo, tint: {parameter: accent}}
          - *face
          - <<: *ring
            name: speed_arc
            color: {parameter: accent}
            sweep: {parameter: speed, from: [0, 240], to: [0, 270]}
          - type: group
            name: speed_needle
            rotation: {parameter: speed, from: [0, 240], to: [-135, 135]}
            children:
              - {<<: *trail, tint: {parameter: accent}, opacity: {parameter: speed, from: [20, 80], to: [0, 0.7]}}
              - *needle
          - {<<: *mark, text: 0, x: -163, y: 109}
          - {<<: *mark, text: 40, x: -217, y: -22}
          - {<<: *mark, text: 80, x: -163, y: -153}
          - {<<: *mark, text: 120, x: -32, y: -209}
          - {<<: *mark, text: 160, x: 99, y: -153}
          - {<<: *mark, text: 200, x: 152, y: -22}
          - {<<: *mark, text: 240, x: 99, y: 109}
          - {<<: *reading, name: speed, text: "{speed:.0f}"}
          - {<<: *unit, string: speed_unit}
          - type: group
            name: speed_limit
            y: 218
            children:
              - {type: arc, radius: 39, thickness: 39, color: "#ffffff"}
              - {type: arc, radius: 40, thickness: 8, color: "#e8283c"}
              - {<<: *mark, text: "{speed_limit:.0f}", size: 27, x: -32, y: -22, color: "#0e1a2d"}

      - type: group
        name: power_dial
        x: 1584
        y: 364
        children:
          - {<<: *halo, tint: {parameter: energy}, opacity: 0.4}
          - *face
          - <<: *ring
            name: power_arc
            color: {parameter: energy}
            start: {parameter: power, from: [-50, 0], to: [-135, -90]}
            sweep: {parameter: power, from: [-50, 0, 250], to: [45, 0, 225]}
          - type: group
            name: power_needle
            rotation: {parameter: power, from: [-50, 250], to: [-135, 135]}
            children:
              - {<<: *trail, tint: {parameter: energy}, opacity: {parameter: power, from: [10, 70], to: [0, 0.6]}}
              - *needle
          # The left-to-right mark keeps the sign in front in Arabic.
          - {<<: *mark, text: "\u200e−50", x: -163, y: 109, color: {parameter: energy}}
          - {<<: *mark, text: 0, x: -217, y: -22}
          - {<<: *mark, text: 50, x: -163, y: -153}
          - {<<: *mark, text: 100, x: -32, y: -209}
          - {<<: *mark, text: 150, x: 99, y: -153}
          - {<<: *mark, text: 200, x: 152, y: -22}
          - {<<: *mark, text: 250, x: 99, y: 109}
          - {<<: *reading, name: power, text: "\u200e{power:.0f}"}
          - {<<: *unit, string: power_unit}

      - type: group
        name: battery
        x: 1464
        y: 552
        children:
          - {type: rect, y: 6, width: 240, height: 8, radius: 4, color: {parameter: track}}
          - type: rect
            name: charge
            y: 6
            width: {parameter: charge, from: [0, 100], to: [0, 240]}
            height: 8
            radius: 4
            color: {parameter: low_charge, map: {true: {parameter: amber}, false: {parameter: energy}}}
          - {<<: *label, name: range, string: range, y: 22, width: 240, color: {parameter: ink}}

      - type: group
        name: driving_view
        x: 960
        y: 112
        visible: {not: {parameter: reversing}}
        children:
          - {type: image, name: road, image: road, x: -360, y: 130, tint: {parameter: muted}}
          - type: image
            name: lane
            image: lane
            x: -360
            y: 130
            tint: {parameter: accent}
            visible: {parameter: lane_assist}
          - {type: image, name: car_ahead, image: car_ahead, x: -38, y: 168}
          - {type: image, name: car, image: car, x: -120, y: 286}
          - {type: image, name: turn_arrow, image: turn, x: -112, y: 12, tint: {parameter: accent}}
          - <<: *label
            name: turn_distance
            string: turn_distance
            size: 46
            x: -48
            width: 220
            height: 72
            align: left
            color: {parameter: ink}
          - {<<: *label, name: turn, string: turn, x: -220, y: 66, width: 440}

      - <<: *label
        name: look_around
        string: look_around
        x: 780
        y: 104
        width: 360
        color: {parameter: amber}
        visible: {parameter: reversing}

      - type: group
        name: status
        x: 960
        y: 652
        children:
          - type: rect
            x: -400
            y: -12
            width: 400
            height: 1
            color: {parameter: horizon}
            gradient: {to: {parameter: faint}}
          - {type: rect, y: -12, width: 400, height: 1, color: {parameter: faint}, gradient: {to: {parameter: horizon}}}
          - {<<: *label, name: clock, text: "{clock}", x: -376, width: 90, color: {parameter: ink}}
          - {<<: *label, name: temperature, text: "\u200e{temperature:.1f} °C", x: -276, width: 130}
          - {<<: *label, name: odometer, string: odometer, x: 196, width: 180}
          - type: group
            name: gears
            x: -104
            children:
              - type: rect
                name: gear
                x: {parameter: gear, map: {park: 3, reverse: 55, neutral: 107, drive: 159}}
                y: -1
                width: 46
                height: 46
                radius: 12
                color: {parameter: accent}
              - {<<: *gear, text: P, color: {parameter: gear, map: {<<: *idle, park: *engaged}}}
              - {<<: *gear, text: R, x: 52, color: {parameter: gear, map: {<<: *idle, reverse: *engaged}}}
              - {<<: *gear, text: N, x: 104, color: {parameter: gear, map: {<<: *idle, neutral: *engaged}}}
              - {<<: *gear, text: D, x: 156, color: {parameter: gear, map: {<<: *idle, drive: *engaged}}}
