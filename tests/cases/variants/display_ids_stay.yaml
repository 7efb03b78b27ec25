version: 1
include: [../common/complete.yaml]
displays:
  second: {width: 1, height: 1}
  third: {width: 1, height: 1}
variants:
  reuses_a_freed_id: {remove: [displays.second], displays: {fourth: {width: 1, height: 1, id: 1}}}
  clashes: {remove: [displays.second], displays: {fourth: {width: 1, height: 1, id: 2}}}
#                                                                                   ^ error[duplicate-display-id] variant clashes
