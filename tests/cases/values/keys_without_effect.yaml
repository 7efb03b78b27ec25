version: 1
include: [../common/window.yaml, ../common/sans.yaml]
x-framed: &framed {type: rect, width: 8, height: 8, border_color: "#ff0000"}
cameras:
  view: {scene: home, tags: [day, nigth, absent]}
#                                 ^ warning[unused-key] says "`night`"
scenes:
  home:
    nodes:
      - {type: rect, width: 8, height: 8, tags: [day, night], border_color: "#ff0000"}
#                                                             ^ warning[unused-key] says "`border_width`"
      - {type: rect, width: 8, height: 8, pivot_x: 4}
#                                         ^ warning[unused-key] says "`rotation`"
      - {type: group, width: 8}
#                     ^ warning[unused-key] says "`clip`"
      - {type: text, font: sans, size: 9, text: a, align: center}
#                                                  ^ warning[unused-key] says "`width`"
      - {type: text, font: sans, size: 9, text: "a\nbb", align: center}
      # A default asks for nothing.
      - {type: rect, width: 8, height: 8, pivot_x: 0}
      # These have an effect in another use of the anchor, and in a variant.
      - {<<: *framed}
      - {<<: *framed, border_width: 1}
      - {type: rect, name: needle, width: 8, height: 8, pivot_y: 4}
variants:
  turned: {scenes: {home: {nodes: {needle: {rotation: 10}}}}}
