# The faces are transparent, and the edges are not.
version: 1
displays: {panel: {width: 200, height: 100, width_mm: 40, height_mm: 20}}
cameras: {view: {scene: home, swap: true}}
materials: {glass: {color: "#00000000"}}
scenes:
  home: {type: 3d, nodes: [{type: mesh, shape: box, material: glass, edges: true, edge_color: "#ffffff"}]}
render_targets: {main: {type: window, display: panel, auto_clear: true}}
