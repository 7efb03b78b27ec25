version: 1
include: [../../common/complete.yaml, a.yaml]
