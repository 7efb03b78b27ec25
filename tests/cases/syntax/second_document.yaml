version: 1
include: [../common/complete.yaml]
---
#< error[yaml-syntax]
version: 1
