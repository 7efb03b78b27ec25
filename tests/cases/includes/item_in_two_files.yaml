version: 1
include: [../common/complete.yaml]
displays:
  panel: {width: 200, height: 100}
# ^ error[duplicate-key] related 1 says "panel"
