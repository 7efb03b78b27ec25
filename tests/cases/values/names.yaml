version: 1
include: [../common/complete.yaml]
displays:
  -first: {width: 1, height: 1}
# ^ error[invalid-value]
  two words: {width: 1, height: 1}
# ^ error[invalid-value]
  a.b: {width: 1, height: 1}
# ^ error[invalid-value]
  größe: {width: 1, height: 1}
# ^ error[invalid-value]
  _9-a: {width: 1, height: 1}
