cmake_minimum_required(VERSION 3.21)
project(firmware LANGUAGES CXX)

# hmic runs on the build machine, so a cross build must look for it outside the target's sysroot.
find_package(hmic 0.1 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(FLATBUFFERS_INCLUDE flatbuffers/flatbuffers.h REQUIRED)

hmic_add_asset(cluster SOURCE hmi/cluster.yaml STRICT)
hmic_add_asset(cluster_rgb565 SOURCE hmi/cluster.yaml VARIANT rgb565)

add_executable(firmware src/bindings.cpp src/main.cpp src/mapped_asset.cpp)
target_compile_features(firmware PRIVATE cxx_std_17)
target_include_directories(firmware SYSTEM PRIVATE "${FLATBUFFERS_INCLUDE}")
# These bring cluster_ids.h and hmic_generated.h, and no library.
target_link_libraries(firmware PRIVATE cluster hmic::format)

enable_testing()
hmic_add_test(goldens SOURCE hmi/cluster.yaml)
add_test(NAME firmware COMMAND firmware "${cluster_ASSET}" 130)
