version: 1
include: [../common/complete.yaml, absent.yaml, absent/*.yaml, ../common]
#                                  ^ error[missing-file]
#                                               ^ error[missing-file]
#                                                              ^ error[invalid-file] says "folder"
