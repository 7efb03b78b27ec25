# Its own fade is all that is in doubt, so the dials below it need no search.
version: 1
include: [../common/stage.yaml]
parameters:
  low: {type: bool, default: false}
  dimmer: {type: number, default: 1, min: 0.7, max: 1}
  power: {type: number, default: 0, min: 0, max: 360}
  speed: {type: number, default: 0, min: 0, max: 360}
scenes:
  home:
    nodes:
      - {type: arc, x: 100, y: 50, radius: 90, thickness: 90, color: "#203050", sweep: {parameter: power}}
      - {type: rect, x: 100, y: 50, width: 4, height: 90, color: "#402020", rotation: {parameter: speed}}
      - type: group
        opacity: {parameter: dimmer}
        children:
          - {type: rect, name: fuel, x: 40, y: 10, width: 40, height: 40, color: "#ffb000", visible: {parameter: low},
             telltale: {min_contrast: 3}}
