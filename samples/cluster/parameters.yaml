parameters:
  speed: {type: number, default: 87, min: 0, max: 240, description: In km/h.}
  power:
    type: number
    default: 64
    min: -50
    max: 250
    description: In kW; negative while braking charges the battery.
  charge: {type: number, default: 76, min: 0, max: 100, description: In percent.}
  range: {type: number, default: 342, min: 0, max: 999, description: In km.}
  speed_limit: {type: number, default: 100, min: 5, max: 130}
  turn_distance: {type: number, default: 1.2, min: 0, max: 99, description: In km.}
  temperature: {type: number, default: 18.5, min: -40, max: 60}
  odometer: {type: number, default: 12480, min: 0, max: 999999}
  clock: {type: text, default: "21:47"}
  gear: {type: choice, values: [park, reverse, neutral, drive], default: drive}
  theme: {type: choice, values: [day, night], default: night}

  indicator: {type: choice, values: [none, left, right, hazard], default: right}
  low_beam: {type: bool, default: true}
  high_beam: {type: bool, default: true}
  lane_assist: {type: bool, default: true}
  belt_open: {type: bool, default: false}
  parking_brake: {type: bool, default: false}
  low_tyre: {type: bool, default: true}

  reversing: {type: bool, value: {parameter: gear, equals: reverse}}
  low_charge: {type: bool, value: {parameter: charge, below: 15}}
