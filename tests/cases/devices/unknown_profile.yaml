version: 1
include: [../common/complete.yaml]
device: {profile: imx8}
#                 ^ error[unknown-reference] says "imx8m"
