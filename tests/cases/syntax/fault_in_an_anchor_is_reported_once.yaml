version: 1
include: [../common/complete.yaml]
x-size: &size {width: 0, height: 10}
#                     ^ error[invalid-value]
displays:
  left: *size
  right: {<<: *size}
