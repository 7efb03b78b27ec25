# Mirroring does not turn two places into a scroll.
version: 1
displays: {panel: {width: 400, height: 200}}
render_targets: {main: {type: window, display: panel, clear_color: "#000000"}}
cameras: {view: {scene: home, swap: true}}
fonts: {sans: {family: DejaVu Sans}}
parameters:
  rhd: {type: bool, default: false}
  sport: {type: bool, default: false}
scenes:
  home:
    nodes:
      - type: group
        width: 400
        mirror: {parameter: rhd}
        children:
          - {type: text, text: "130", font: sans, size: 48, x: {parameter: sport, map: {true: 65, false: 150}}}
#                              ^ warning[text-cut] state rhd=true,sport=true
