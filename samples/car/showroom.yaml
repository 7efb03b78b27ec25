models:
  body: {file: art/body.glb}
  glass: {file: art/glass.glb}
  trim: {file: art/trim.glb}

images:
  shadow: {file: art/shadow.png, format: a8}
  studio:
    format: rgb888
    faces:
      - art/studio_px.png
      - art/studio_nx.png
      - art/studio_py.png
      - art/studio_ny.png
      - art/studio_pz.png
      - art/studio_nz.png

materials:
  paint: {color: "#cfd9e8", environment: studio, reflectivity: 0.55}
  glass: {color: "#2c394f", environment: studio, reflectivity: 0.9}
  shadow: {color: "#000000c8", image: shadow, unlit: true}

scenes:
  floor:
    nodes:
      - {type: rect, name: wall, width: 1280, height: 340, color: "#05080f", gradient: {to: "#1c2a42", angle: 90}}
      - {type: rect, name: floor, y: 340, width: 1280, height: 300, color: "#1c2a42"}
      - {type: image, name: reflection, target: reflection, opacity: 0.4}
      - type: rect
        name: fade
        y: 400
        width: 1280
        height: 240
        color: "#05080f00"
        gradient: {to: "#05080f", angle: 90}

  showroom:
    type: 3d
    nodes:
      - type: group
        name: lights
        tags: [mirrored]
        children:
          - {type: light, kind: ambient, color: "#dce4f4", intensity: 0.35}
          - {type: light, direction: [0.2, -0.7, -0.8], intensity: 1.25}
      - type: group
        name: turntable
        rotation: [0, {parameter: heading}, 0]
        children:
          - {type: mesh, name: shadow, shape: plane, material: shadow, rotation: [-90, 0, 0], scale: [5.6, 2.7, 1]}
          - type: group
            name: car
            tags: [mirrored]
            children:
              - type: mesh
                name: body
                model: body
                material: paint
                merge: true
                highlight_color: "#ffab2e"
                highlight:
                  door_front_left: {parameter: front_left}
                  door_front_right: {parameter: front_right}
                  door_rear_left: {parameter: rear_left}
                  door_rear_right: {parameter: rear_right}
                  bonnet: {parameter: bonnet}
                  boot: {parameter: boot}
              - {type: mesh, name: glass, model: glass, material: glass}
              - {type: mesh, name: trim, model: trim, merge: true}
