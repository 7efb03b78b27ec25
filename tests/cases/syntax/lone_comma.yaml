,
#< error[yaml-syntax]
