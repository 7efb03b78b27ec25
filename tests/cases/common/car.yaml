parameters:
  gear: {type: choice, values: [park, reverse, drive], default: park}
  speed: {type: number, default: 0, min: 0, max: 260}
  door: {type: bool, default: false}
  night: {type: bool, default: false}
