version: 1
include: [../common/complete.yaml]
---
version: 1
#< error[yaml-syntax] says "one document"
