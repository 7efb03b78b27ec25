# The second camera erases all that the first one drew to the texture.
version: 1
displays: {panel: {width: 400, height: 200}}
#          ^ warning[blank-display] state menu=true,item=false
parameters: {menu: {type: bool, default: false}, item: {type: bool, default: true}}
clear_modes: {wipe: {color: "#000000"}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  off1: {type: offscreen, auto_clear: true}
cameras:
  a: {scene: a, target: off1, sequence: 0}
  b: {scene: b, target: off1, sequence: 1, clear_mode: wipe, enabled: {parameter: menu}}
  view: {scene: home, swap: true, sequence: 2}
scenes:
  a: {nodes: [{type: rect, width: 100, height: 100}]}
  b: {nodes: [{type: rect, width: 100, height: 100, visible: {parameter: item}}]}
  home: {nodes: [{type: image, target: off1}]}
