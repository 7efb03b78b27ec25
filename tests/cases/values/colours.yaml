version: 1
include: [../common/complete.yaml]
clear_modes:
  unquoted:
    color: #ff0000
#          ^ error[invalid-value] says "comment"
  short: {color: "#f00"}
#                ^ error[invalid-value]
  named: {color: red}
#                ^ error[invalid-value]
  not_hex: {color: "#gg0000"}
#                  ^ error[invalid-value]
  listed: {color: [1, 0, 0]}
#                 ^ error[invalid-value]
