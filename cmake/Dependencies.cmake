# Finds what the core links, as playproof_core_libraries. playproof-config.cmake.in does the same for an installed one.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(double-conversion REQUIRED)
find_package(ZLIB REQUIRED)
find_library(PLAYPROOF_MBEDCRYPTO mbedcrypto REQUIRED)
find_path(PLAYPROOF_MBEDTLS_HEADERS mbedtls/sha256.h REQUIRED)
find_library(PLAYPROOF_SODIUM sodium REQUIRED)
find_path(PLAYPROOF_SODIUM_HEADERS sodium.h REQUIRED)

# Neither Mbed TLS 2 nor libsodium has a CMake package.
add_library(playproof::mbedcrypto UNKNOWN IMPORTED)
set_target_properties(playproof::mbedcrypto PROPERTIES IMPORTED_LOCATION ${PLAYPROOF_MBEDCRYPTO}
                      INTERFACE_INCLUDE_DIRECTORIES ${PLAYPROOF_MBEDTLS_HEADERS})
add_library(playproof::sodium UNKNOWN IMPORTED)
set_target_properties(playproof::sodium PROPERTIES IMPORTED_LOCATION ${PLAYPROOF_SODIUM}
                      INTERFACE_INCLUDE_DIRECTORIES ${PLAYPROOF_SODIUM_HEADERS})

# yaml-cpp 0.7 names its target without a namespace, and 0.8 with one.
if(TARGET yaml-cpp::yaml-cpp)
  set(yaml_library yaml-cpp::yaml-cpp)
else()
  set(yaml_library yaml-cpp)
endif()

set(playproof_core_libraries nlohmann_json::nlohmann_json ${yaml_library} double-conversion::double-conversion
                             playproof::mbedcrypto playproof::sodium ZLIB::ZLIB)
