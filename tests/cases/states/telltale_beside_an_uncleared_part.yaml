# No camera draws to the half of the overlay that lies over the lamp.
version: 1
displays: {panel: {width: 400, height: 200, width_mm: 80, height_mm: 40}}
fonts: {sans: {family: DejaVu Sans, export_always: true}}
parameters: {pop: {type: bool, default: false}}
clear_modes: {none: {color: "#00000000"}}
render_targets: {main: {type: window, display: panel, default: true, clear_color: "#000000", swap_by: auto}, top: {type: window, display: panel, layer: 1, swap_by: auto, allow: [never-cleared]}}
cameras: {view: {scene: home, sequence: 5}, pc: {scene: ps, target: top, viewport: [0.5, 0, 0.5, 1], clear_mode: none}}
scenes:
  ps: {nodes: [{type: rect, width: 100, height: 100, visible: {parameter: pop}}]}
  home: {nodes: [{type: rect, name: l, width: 30, height: 30, color: "#ff0000", telltale: {}}]}
