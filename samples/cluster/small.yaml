x-rear-window: &rear_window {x: 392, y: 124, width: 384, height: 240}

variants:
  small:
    description: A 7-inch RGB565 panel, without the power dial.
    remove:
      - scenes.dashboard.nodes.power_dial
      - scenes.dashboard.nodes.background
      - scenes.dashboard.nodes.odometer
    budget: {memory_mib: 6, bandwidth_mb_s: 120}
    displays:
      cluster: {width: 800, height: 480, width_mm: 152.4, height_mm: 91.4}
    render_targets:
      main: {red_size: 5, green_size: 6, blue_size: 5, alpha_size: 0}
      rear_view: *rear_window
      guides: *rear_window
      lamps: {x: 0, y: 4}
    cameras:
      guides: {region: [0, 0, 640, 400]}
    scenes:
      dashboard:
        nodes:
          speed_dial: {x: 200, y: 250, scale_x: 0.62, scale_y: 0.62}
          driving_view: {x: 590, y: 84, scale_x: 0.62, scale_y: 0.62}
          look_around: {x: 404, y: 76}
          status: {x: 400, y: 432}
          battery: {x: 586, y: 428, scale_x: 0.75, scale_y: 0.75}
