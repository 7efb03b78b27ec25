version: 1
include: [../common/complete.yaml]
description: "the rest of the file
#            ^ error[yaml-syntax]
render_order: sequence
