# Finds what the core links, as playproof_core_libraries.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(double-conversion REQUIRED)
find_library(PLAYPROOF_MBEDCRYPTO mbedcrypto REQUIRED)

set(playproof_core_libraries nlohmann_json::nlohmann_json yaml-cpp double-conversion::double-conversion
                             ${PLAYPROOF_MBEDCRYPTO})
