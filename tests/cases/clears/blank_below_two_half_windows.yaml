# Neither upper window hides the lower one alone.
version: 1
displays: {panel: {width: 400, height: 200}}
#          ^ warning[blank-display] state split=true,item=false
parameters: {split: {type: bool, default: false}, item: {type: bool, default: true}}
render_targets:
  main: {type: window, display: panel, default: true, clear_color: "#000000"}
  l: {type: window, display: panel, layer: 1, width: 200, clear_color: "#000000", enabled: {parameter: split}}
  r: {type: window, display: panel, layer: 2, x: 200, width: 200, clear_color: "#000000", enabled: {parameter: split}}
cameras: {view: {scene: home, swap: true}, l: {scene: s, target: l, swap: true}, r: {scene: s, target: r, swap: true}}
scenes:
  home: {nodes: [{type: rect, width: 400, height: 200, color: "#304050"}]}
  s: {nodes: [{type: rect, width: 40, height: 20, visible: {parameter: item}}]}
