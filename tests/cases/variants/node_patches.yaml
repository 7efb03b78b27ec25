version: 1
include: [../common/stage.yaml, ../common/car.yaml]
scenes:
  home:
    nodes:
      - type: group
        children:
          - {type: rect, name: bar, width: {parameter: speed, from: [0, 1], to: [0, 1]}, height: 4}
variants:
  binding_replaces: {scenes: {home: {nodes: {bar: {width: {parameter: door, map: {true: 1, false: 2}}}}}}}
  list_replaces: {scenes: {home: {nodes: [{type: group, name: bar}]}}}
  misnamed: {scenes: {home: {nodes: {baz: {x: 1}}}}}
#                                    ^ error[unknown-reference] variant misnamed says "bar"
  wrong_key: {scenes: {home: {nodes: {bar: {sweep: 1}}}}}
#                                           ^ error[unknown-key] variant wrong_key
