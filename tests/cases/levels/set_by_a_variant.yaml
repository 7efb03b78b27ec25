version: 1
include: [../common/complete.yaml]
scenes:
  spare: {export_always: true}
cameras:
  second: {scene: blank, sequence: 0}
#                                  ^ error[sequence-tie] variant strict
rules: {sequence-tie: off}
variants:
  strict: {rules: {sequence-tie: error}}
