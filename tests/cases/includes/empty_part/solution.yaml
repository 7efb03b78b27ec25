version: 1
include: [../../common/complete.yaml, later.yaml]
