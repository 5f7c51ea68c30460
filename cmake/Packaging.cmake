# `cpack` in a native build folder makes playproof_VERSION_ARCHITECTURE.deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The playproof authors")
set(CPACK_PACKAGE_DESCRIPTION "The command line, the C++ libraries, the bundled catalog and the Ansible collection.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ansible-core (>= 2.14)")
# What a program needs in order to link the static libraries.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libyaml-cpp-dev, libdouble-conversion-dev, libmbedtls-dev, libsodium-dev, zlib1g-dev, libcurl4-openssl-dev | libcurl-dev")
include(CPack)
