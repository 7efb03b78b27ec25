version: 1
include: [../common/complete.yaml]
description: 'the driver''s view
#            ^ error[yaml-syntax]
