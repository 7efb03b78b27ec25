# Script mode: writes the text of INPUT into the header OUTPUT, as hmic::embedded::NAME.
file(READ "${INPUT}" text)
file(WRITE "${OUTPUT}" "#pragma once\n#include <string_view>\nnamespace hmic::embedded {\n"
  "inline constexpr std::string_view ${NAME} = R\"embedded(${text})embedded\";\n}\n")
