images:
  logo: {file: ../../../common/opaque.png, export_always: true}
  lost: {file: ../../common/opaque.png, export_always: true}
#              ^ error[missing-file]
