cmake_minimum_required(VERSION 4.4)
project(hmic VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "Compiler, validator and golden-image tester for HMI display configurations")

option(HMIC_COMPILER "Build hmic itself. Without it, only the runtime and the player are built" ON)
option(HMIC_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HMIC_WERROR "Treat compiler warnings as errors" ON)
set(HMIC_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

# The device side also builds with GCC 12, because the cross compilers of Debian 12 and of many boards are that old.
if(HMIC_COMPILER AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "hmic needs GCC 16 or later, and this is GCC ${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer one.")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Each target is compiled as one file, so that headers are read and templates are optimised once.
if(PROJECT_IS_TOP_LEVEL)
  option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
else()
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Fused multiply-adds would round differently from one CPU to another, and goldens must not.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
  $<$<BOOL:${HMIC_WERROR}>:-Werror>
  # GCC reports these inside std::string and std::vector when it optimises.
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow;-Wno-stringop-overread;-Wno-array-bounds;-Wno-maybe-uninitialized>")
# The device side also goes into a shared library, which shows only its C interface.
add_compile_options(-fPIC -fvisibility=hidden -fvisibility-inlines-hidden -ffunction-sections)
if(HMIC_SANITIZE)
  add_compile_options(-fsanitize=${HMIC_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -O1)
  add_link_options(-fsanitize=${HMIC_SANITIZE})
elseif(PROJECT_IS_TOP_LEVEL)
  # The system that installs the packages may have an older C++ library than the compiler's.
  add_link_options(-static-libstdc++ LINKER:--exclude-libs,ALL)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Generate.cmake)

function(hmic_reuse_precompiled_header target)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM hmic_model)
  endif()
endfunction()

# Each folder of lib/ is a library. docs/architecture.md says which may use which.
function(hmic_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "lib/${name}/*.cpp")
  add_library(hmic_${name} STATIC ${sources})
  target_link_libraries(hmic_${name} PUBLIC ${ARGN})
  add_dependencies(hmic_${name} hmic_generated)
  if(NOT name MATCHES "base|model")
    hmic_reuse_precompiled_header(hmic_${name})
  endif()
endfunction()

# The same flags everywhere let one precompiled header serve every library.
include_directories(lib)
include_directories(SYSTEM "${HMIC_GENERATED}" "${UTF8CPP_INCLUDE}" ${pixman-1_INCLUDE_DIRS} ${harfbuzz_INCLUDE_DIRS}
  ${freetype2_INCLUDE_DIRS})
add_compile_definitions(HMIC_VERSION="${PROJECT_VERSION}")

# The device side.
hmic_library(base fmt::fmt-header-only Threads::Threads PkgConfig::pixman-1 PkgConfig::libdeflate)
hmic_library(model hmic_base glm::glm PkgConfig::harfbuzz)
target_precompile_headers(hmic_model PRIVATE <hmic_generated.h> <fmt/format.h> <glm/glm.hpp> <algorithm> <cmath>
  <filesystem> <functional> <map> <memory_resource> <optional> <set> <span> <unordered_map> <variant>)
hmic_library(scene hmic_model PkgConfig::freetype2 PkgConfig::fribidi PkgConfig::libunibreak)
hmic_library(render hmic_scene PkgConfig::epoxy ${CMAKE_DL_LIBS})
# It includes itself once for each instruction set, and is too slow to test with if it is not optimised.
set_source_files_properties(lib/render/cpu/kernels.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O2)
hmic_library(runtime hmic_render PkgConfig::libdrm)
target_include_directories(hmic_runtime PUBLIC lib/runtime/include)
include(cmake/Runtime.cmake)
if(NOT HMIC_COMPILER)
  include(cmake/Package.cmake)
  return()
endif()

# The compiler side.
hmic_library(config hmic_model ${YAML_CPP} ${PUGIXML} ${CMAKE_DL_LIBS})
hmic_library(import hmic_scene ${DRACO} ${GLSLANG} ${PUGIXML} ${YAML_CPP} ${CMAKE_DL_LIBS} nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::fontconfig
  PkgConfig::harfbuzz-subset PkgConfig::libisal PkgConfig::libjpeg PkgConfig::spng)
target_include_directories(hmic_import SYSTEM PRIVATE ${librsvg-2.0_INCLUDE_DIRS})
target_compile_definitions(hmic_import PRIVATE HMIC_MESHOPT="$<TARGET_SONAME_FILE_NAME:meshoptimizer::meshoptimizer>")
# Too slow to test with if they are not optimised.
set_source_files_properties(lib/import/environment_filter.cpp lib/import/studio.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O2)
if(HMIC_SANITIZE MATCHES undefined)
  # glslang has no run-time type information for that check to read.
  set_source_files_properties(lib/import/shader_check.cpp lib/import/shader_limits.cpp
    PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr SKIP_PRECOMPILE_HEADERS ON)
endif()
hmic_library(prove hmic_render ${CADICAL})
hmic_library(compile hmic_config hmic_import)
hmic_library(validate hmic_compile hmic_prove)
hmic_library(export hmic_compile hmic_prove)
hmic_library(golden hmic_compile hmic_render)
hmic_library(report hmic_golden hmic_validate hmic_export ${PUGIXML})
hmic_library(lsp hmic_report)
hmic_library(preview hmic_report)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(hmic ${cli_sources})
target_link_libraries(hmic PRIVATE hmic_lsp hmic_preview hmic_report CLI11::CLI11)
hmic_reuse_precompiled_header(hmic)
add_dependencies(hmic_products hmic)
# The server of `hmic preview`. No other command opens it, so none waits for OpenSSL to load.
add_library(hmic-http MODULE cli/http/server.cpp)
set_target_properties(hmic-http PROPERTIES PREFIX "")
target_link_libraries(hmic-http PRIVATE PkgConfig::cpp-httplib Threads::Threads)
add_dependencies(hmic hmic-http)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(HMIC_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
