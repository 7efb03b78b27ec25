version: 1
include: [../common/complete.yaml]
device: {profile: imx8}
#                 ^ error[invalid-value] says "imx8mq"
