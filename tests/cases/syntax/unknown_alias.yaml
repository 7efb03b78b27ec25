version: 1
include: [../common/complete.yaml]
description: *nowhere
#            ^ error[yaml-syntax] says "anchor"
