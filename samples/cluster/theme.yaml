# Each colour is named once here, and follows `theme`.
parameters:
  backdrop: {type: color, value: {parameter: theme, map: {day: "#f4f7fb", night: "#03050a"}}}
  horizon: {type: color, value: {parameter: theme, map: {day: "#d5e0ee", night: "#0b1628"}}}
  face: {type: color, value: {parameter: theme, map: {day: "#ffffff", night: "#050912"}}}
  track: {type: color, value: {parameter: theme, map: {day: "#c2cede", night: "#18253b"}}}
  ink: {type: color, value: {parameter: theme, map: {day: "#0e1a2d", night: "#f2f6fc"}}}
  muted: {type: color, value: {parameter: theme, map: {day: "#53647e", night: "#8798b4"}}}
  faint: {type: color, value: {parameter: theme, map: {day: "#a3b1c5", night: "#3a4964"}}}
  accent: {type: color, value: {parameter: theme, map: {day: "#0877e6", night: "#35c4ff"}}}
  energy: {type: color, value: {parameter: theme, map: {day: "#069a78", night: "#3ee6b4"}}}

  green: {type: color, value: {parameter: theme, map: {day: "#0a8043", night: "#35e07c"}}}
  blue: {type: color, value: {parameter: theme, map: {day: "#1558e0", night: "#4b8dff"}}}
  amber: {type: color, value: {parameter: theme, map: {day: "#b06400", night: "#ffb62e"}}}
  red: {type: color, value: {parameter: theme, map: {day: "#d11a2d", night: "#ff4d5e"}}}
