version: 1
include: [../common/complete.yaml]
displays:
  side: {description: "größe 速度 🚗", width: wide, height: 1}
#                                          ^ error[invalid-value]
