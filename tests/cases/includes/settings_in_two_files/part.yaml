version: 1
x-anchors: {}
rules: {sequence-tie: off}
render_order: 2d_then_3d
