x-standing: &standing {speed: 0, power: 0, indicator: none, high_beam: false, lane_assist: false, low_tyre: false}

scenarios:
  cruise:
    description: The defaults, at night on a country road, in each language and on both panels.
  day:
    description: The day theme, while braking charges the battery.
    set: {theme: day, speed: 124, speed_limit: 130, power: -32, clock: "09:15", low_beam: false, high_beam: false}
    languages: [en]
  reverse:
    description: The rear camera and its guide lines replace the road.
    set: {<<: *standing, gear: reverse, speed: 4, power: 3}
    languages: [en]
  lamp_check:
    description: Every telltale at once, as at power-on. Each must be whole, tall enough and legible in both themes.
    set:
      <<: *standing
      gear: park
      indicator: hazard
      high_beam: true
      lane_assist: true
      low_tyre: true
      belt_open: true
      parking_brake: true
      charge: 9
      range: 38
    matrix: {theme: [day, night]}
    languages: [en]
  accelerate:
    description: The needle's whole travel. After the first frame only the dirty areas are drawn.
    sweep: {parameter: speed, from: 0, to: 240, frames: 3}
    variants: [small]
    languages: [en]
