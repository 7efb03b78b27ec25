%YAML 1.2
---
version: 1
include: [../common/complete.yaml]
...
