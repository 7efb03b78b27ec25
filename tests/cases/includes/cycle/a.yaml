include: [solution.yaml]
#         ^ error[include-cycle]
