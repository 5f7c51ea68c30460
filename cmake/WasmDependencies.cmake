# Builds, under their usual target names, the libraries that a native build finds installed.
include(${CMAKE_CURRENT_LIST_DIR}/LibrarySources.cmake)

function(playproof_add_library name include_folder)
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${include_folder})
  target_compile_options(${name} PRIVATE -w)
endfunction()

playproof_library_source(json nlohmann-json3 https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
                         4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${json}/include)

playproof_library_source(yaml yaml-cpp https://github.com/jbeder/yaml-cpp/archive/0.8.0.tar.gz
                         fbe74bbdcee21d656715688706da3c8becfd946d92cd44705cc6098bb23b3a16)
file(GLOB yaml_sources ${yaml}/src/*.cpp)
playproof_add_library(yaml-cpp ${yaml}/include ${yaml_sources})
target_compile_definitions(yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE PRIVATE YAML_CPP_NO_CONTRIB)

playproof_library_source(doubles double-conversion https://github.com/google/double-conversion/archive/v3.4.0.tar.gz
                         42fd4d980ea86426e457b24bdfa835a6f5ad9517ddb01cdb42b99ab9c8dd5dc9)
file(GLOB doubles_sources ${doubles}/double-conversion/*.cc)
playproof_add_library(double-conversion ${doubles} ${doubles_sources})
target_compile_options(double-conversion PRIVATE -O2)
add_library(double-conversion::double-conversion ALIAS double-conversion)

playproof_library_source(mbedtls mbedtls https://github.com/Mbed-TLS/mbedtls/archive/refs/tags/v3.6.3.1.tar.gz
                         5344d16a64932b9956e2c9422fc5925ce480d570732f4379226888fffc19ed00)
# Patterns, because versions 2 and 3 divide the same code into different files.
set(mbedtls_sources asn1* base64 bignum* constant_time ecdsa ecp* md oid platform_util rsa* sha256 sha512)
list(TRANSFORM mbedtls_sources REPLACE .+ ${mbedtls}/library/\\0.c)
file(GLOB mbedtls_sources ${mbedtls_sources})
playproof_add_library(mbedcrypto ${mbedtls}/include ${mbedtls_sources})
target_compile_definitions(mbedcrypto PUBLIC MBEDTLS_CONFIG_FILE="${CMAKE_CURRENT_LIST_DIR}/mbedtls-config.h")
set_source_files_properties(${mbedtls}/library/sha256.c PROPERTIES COMPILE_OPTIONS -O2)

playproof_library_source(sodium libsodium https://download.libsodium.org/libsodium/releases/libsodium-1.0.19.tar.gz
                         b8abea95ea00a22d63b1634c5f2c9c1316715b9cac6ea63168d5e962b89a197b)
set(sodium ${sodium}/src/libsodium)
set(sodium_sources crypto_core/ed25519/ref10/ed25519_ref10.c crypto_hash/sha512/cp/hash_sha512_cp.c
                   crypto_sign/ed25519/ref10/open.c crypto_sign/ed25519/ref10/sign.c sodium/utils.c)
list(TRANSFORM sodium_sources PREPEND ${sodium}/)
file(GLOB_RECURSE sodium_comparison ${sodium}/crypto_verify/*.c)
playproof_add_library(sodium ${sodium}/include ${sodium_sources} ${sodium_comparison})
target_include_directories(sodium PRIVATE ${sodium}/include/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN=1)
set_source_files_properties(${sodium}/crypto_hash/sha512/cp/hash_sha512_cp.c PROPERTIES COMPILE_OPTIONS -O2)

playproof_library_source(zlib zlib https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
                         9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
set(zlib_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${zlib}/)
playproof_add_library(zlib ${zlib} ${zlib_sources})
target_compile_options(zlib PRIVATE -O2)

set(playproof_core_libraries nlohmann_json::nlohmann_json yaml-cpp double-conversion::double-conversion mbedcrypto
                             sodium zlib)

playproof_library_source(cli11 cli11 https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
                         46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
add_library(CLI11::CLI11 INTERFACE IMPORTED)
target_include_directories(CLI11::CLI11 INTERFACE ${cli11}/include)

if(PLAYPROOF_BUILD_TESTS)
  playproof_library_source(gtest googletest https://github.com/google/googletest/archive/refs/tags/v1.18.0.tar.gz
                           6e3191c1455468b3fc35a417fb565c1c5071aee1b7e7f85e30cf48a98d37d8b5)
  playproof_add_library(gmock "${gtest}/googletest/include;${gtest}/googlemock/include"
                        ${gtest}/googletest/src/gtest-all.cc ${gtest}/googlemock/src/gmock-all.cc)
  target_include_directories(gmock PRIVATE ${gtest}/googletest ${gtest}/googlemock)
  target_compile_features(gmock PUBLIC cxx_std_20)
  target_compile_options(gmock PRIVATE -O0)
  add_library(GTest::gmock ALIAS gmock)

  add_library(gtest_main STATIC EXCLUDE_FROM_ALL ${gtest}/googletest/src/gtest_main.cc)
  target_link_libraries(gtest_main PUBLIC gmock)
  add_library(GTest::gtest_main ALIAS gtest_main)
endif()
