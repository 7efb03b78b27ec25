# packages.txt lists the Debian packages that provide these.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(UTF8CPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h REQUIRED)
find_path(GBM_INCLUDE gbm.h REQUIRED)

# All that the runtime links. docs/runtime.md lists them with their licences.
set(HMIC_RUNTIME_MODULES epoxy freetype2 fribidi harfbuzz libdeflate libdrm libunibreak pixman-1)
foreach(module IN LISTS HMIC_RUNTIME_MODULES)
  pkg_check_modules(${module} REQUIRED QUIET IMPORTED_TARGET ${module})
endforeach()
if(NOT HMIC_COMPILER)
  return()
endif()

find_package(ZLIB REQUIRED)
foreach(module IN ITEMS cpp-httplib fontconfig harfbuzz-subset libisal libjpeg spng)
  pkg_check_modules(${module} REQUIRED QUIET IMPORTED_TARGET ${module})
endforeach()

# Only their headers are built with: each is opened when a solution needs it.
foreach(module IN ITEMS icu-i18n lcms2 librsvg-2.0 muparser)
  pkg_check_modules(${module} REQUIRED QUIET ${module})
endforeach()
find_package(meshoptimizer REQUIRED)

# Static, so that its many small calls do not go through the PLT.
find_library(YAML_CPP NAMES libyaml-cpp.a yaml-cpp REQUIRED)
# Static, as each shared library slows the start.
find_library(PUGIXML NAMES libpugixml.a pugixml REQUIRED)
find_library(DRACO NAMES libdraco.a draco REQUIRED)
find_library(CADICAL cadical REQUIRED)
# glslang's own CMake and pkg-config files name libraries that Debian 12 does not ship.
set(GLSLANG "")
foreach(part IN ITEMS glslang MachineIndependent glslang-default-resource-limits GenericCodeGen OGLCompiler OSDependent)
  find_library(GLSLANG_${part} ${part} REQUIRED)
  list(APPEND GLSLANG "${GLSLANG_${part}}")
endforeach()
