# Two Debian packages: hmic for the build machine, and hmic-runtime for the device.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Else CPack takes the runtime, when it is built alone, for the whole project.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_PACKAGE_CONTACT "The hmic project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see these, as they are opened at run time.
set(egl "libegl1, libgles2, libegl-mesa0, libgl1-mesa-dri")

set(CPACK_DEBIAN_COMPILER_PACKAGE_NAME hmic)
set(CPACK_DEBIAN_COMPILER_DESCRIPTION "hmic checks display configurations written in YAML, exports them as assets,
renders them without a GPU and compares the frames with golden images.")
# `hmic init` names the font, and the libraries are opened when a solution needs them.
string(REGEX MATCH "^[0-9]+" icu_major "${icu-i18n_VERSION}")
set(CPACK_DEBIAN_COMPILER_PACKAGE_DEPENDS "${egl}, fonts-dejavu-core, libicu${icu_major}, liblcms2-2, libmeshoptimizer2d,\
 libmuparser2v5, librsvg2-2")
set(CPACK_DEBIAN_COMPILER_PACKAGE_SUGGESTS "cmake, fonts-inter, fonts-noto-core, hmic-runtime, libflatbuffers-dev")

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME hmic-runtime)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "This package is the device's part: a C library and a player that draw hmic's assets,
and show them through DRM/KMS.")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SUGGESTS "${egl}, libgbm1")
include(CPack)
