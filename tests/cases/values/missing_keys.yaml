version: 1
include: [../common/window.yaml]
displays:
  side: {width: 1}
# ^ error[missing-key] says "height"
render_targets:
  untyped: {display: panel}
# ^ error[missing-key] says "type"
  nowhere: {type: window}
# ^ error[missing-key] says "display"
cameras:
  blind: {swap: false}
# ^ error[missing-key] says "scene"
scenes:
  home:
    nodes:
      - {type: rect, width: 1}
#       ^ error[missing-key] says "height"
      - {type: image}
#       ^ error[missing-key]
images:
  nothing: {format: a8}
# ^ error[missing-key]
