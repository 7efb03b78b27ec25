include: [../common/complete.yaml]
#< error[missing-key] says "version"
