version: 1
include: [../common/complete.yaml]
rules: {unused-item: off}
images:
  kept: {file: ../common/translucent.png, format: rgba4444}
  mask: {file: ../common/translucent.png, format: a8}
  unused_alpha: {file: ../common/opaque.png, format: rgb565}
  one_bit_is_enough: {file: ../common/holed.png, format: rgba5551}
  one_pixel: {file: ../common/holed.png, format: rgb888}
#                                                ^ warning[alpha-lost]
  one_bit: {file: ../common/translucent.png, format: rgba5551}
#                                                    ^ warning[alpha-lost]
  solid_mask: {file: ../common/opaque.png, format: a8}
#                                                  ^ warning[alpha-lost]
