version: 1
include: [../common/complete.yaml]
displays:
  a: {width: 0, height: 16385}
#            ^ error[invalid-value]
#                       ^ error[invalid-value]
  b: {width: 16384, height: 1.5, refresh_rate: 0}
#                           ^ error[invalid-value]
#                                              ^ error[invalid-value]
  c: {width: 4294967297, height: -1, orientation: 45}
#            ^ error[invalid-value]
#                                ^ error[invalid-value]
#                                                 ^ error[invalid-value]
  d: {width: 100px, height: 1, width_mm: .nan, height_mm: .inf}
#            ^ error[invalid-value]
#                                        ^ error[invalid-value]
#                                                         ^ error[invalid-value]
  e: {width: 1, height: 1, width_mm: nan, height_mm: 1e999, id: -1}
#                                    ^ error[invalid-value]
#                                                    ^ error[invalid-value]
#                                                               ^ error[invalid-value]
