version: 1
include: [../common/panel.yaml]
render_targets:
  main: {type: window, display: panel, swap_by: auto, auto_clear: false, clear_color: "#000000"}
cameras:
  view: {scene: blank}
variants:
  both: {render_targets: {main: {auto_clear: true}}}
#                                            ^ warning[conflicting-clears] variant both related 1
