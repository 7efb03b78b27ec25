# Adds the scene `solid`, whose opaque rectangle is as large as the panel, and `space`, a 3D scene.
scenes:
  solid: {export_always: true, nodes: [{type: rect, width: 200, height: 100}]}
  space: {export_always: true, type: 3d, nodes: [{type: mesh, shape: box}]}
