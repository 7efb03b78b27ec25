version: 1
description: >
  A portrait centre display on a controller with two planes. The rear view needs one of them, so everything else is
  a software layer, composed into the other.

include: [scenes.yaml]

device: {profile: am625}
budget: {memory_mib: 24, bandwidth_mb_s: 400}

displays:
  centre:
    description: A landscape panel, mounted on its side. Everything below is as the driver sees it, 800 by 1280.
    width: 1280
    height: 800
    orientation: 90

x-layer: &layer {type: software_layer, owner: main, composition_camera: compose, width: 800}

render_targets:
  main: {type: window, display: centre, layer: 0, default: true, clear_color: "#070b13"}
  rear_view:
    type: window
    display: centre
    layer: 1
    y: 170
    height: 500
    alpha_size: 0
    external: rear_view
    enabled: {parameter: reversing}

  map:
    <<: *layer
    layer: 0
    height: 800
    color_format: rgb888
    auto_clear: true
    enabled: {not: {parameter: reversing}}
  parking:
    <<: *layer
    description: It shares the map's layer, which is safe because the two are never enabled together.
    layer: 0
    height: 800
    color_format: rgb565
    clear_color: "#000000"
    enabled: {parameter: reversing}
  status: {<<: *layer, layer: 1, height: 64, auto_clear: true}
  media: {<<: *layer, layer: 2, x: 24, y: 824, width: 752, height: 224, auto_clear: true, buffer_count: 2}
  climate: {<<: *layer, layer: 3, x: 24, y: 1072, width: 752, height: 184, auto_clear: true}
  notice:
    <<: *layer
    description: It fades by its constant alpha, without being drawn again.
    layer: 4
    x: 100
    y: 680
    width: 600
    height: 96
    auto_clear: true
    enabled: {parameter: notice_fade, above: 0}
    constant_alpha: {parameter: notice_fade}

cameras:
  map: {scene: map, target: map, group: navigation}
  parking: {scene: parking, target: parking, group: navigation}
  status: {scene: status, target: status}
  media: {scene: media, target: media, swap: true}
  climate: {scene: climate, target: climate}
  notice: {scene: notice, target: notice}
  compose: {type: composition, sequence: 1, swap: true}

parameters:
  reversing: {type: bool, default: false}
  notice_fade: {type: number, default: 0, min: 0, max: 1}
  progress: {type: number, default: 0.38, min: 0, max: 1}
  left_temperature: {type: number, default: 21.5, min: 16, max: 28}
  right_temperature: {type: number, default: 20, min: 16, max: 28}
  fan: {type: number, default: 3, min: 0, max: 7}

scenarios:
  navigating:
    description: The map, the player and the climate controls. Then a notice fades in over the map.
    frames:
      - {}
      - {notice_fade: 0.9, progress: 0.4}
  reversing:
    description: The rear camera's plane lies over the composed one.
    set: {reversing: true}
