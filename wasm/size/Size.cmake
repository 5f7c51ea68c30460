# Keeps the module that a page downloads small, and its scanner fast.

# Options on a source file would take it out of its module's unit, so they go on the unit that CMake writes.
function(playproof_add_module_options module)
  set(unit ${PROJECT_BINARY_DIR}/core/CMakeFiles/playproof_core.dir/Unity/unity_src_${module}_cxx.cxx)
  set_property(SOURCE ${unit} TARGET_DIRECTORY playproof_core APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

# Only the files that touch every byte of a report are optimised for speed, as one unit so that they inline each other.
set(hot_files json/lexer json/reader schema/name_index schema/scanner schema/scanner_checks secrets/matcher
              verify/cursor verify/entry_skimmer verify/host_list verify/reports)
foreach(file IN LISTS hot_files)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/core/src/${file}.cpp TARGET_DIRECTORY playproof_core
               PROPERTY UNITY_GROUP src_hot)
endforeach()
if(CMAKE_BUILD_TYPE STREQUAL Release)
  playproof_add_module_options(hot -O2)
endif()
# The linker keeps the first copy of an inline function, so a program names this object before its own.
set(hot_object $<FILTER:$<TARGET_OBJECTS:playproof_core>,INCLUDE,unity_src_hot>)

target_compile_definitions(mbedcrypto PRIVATE MBEDTLS_SHA256_SMALLER)

# Unwinding. Only `yaml` catches exceptions. Anywhere else one means that memory ran out, and the instance is then
# dropped whole, so no destructor needs to run on the way.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/core/src ${PROJECT_SOURCE_DIR}/core/src/*)
list(REMOVE_ITEM modules yaml)
foreach(module IN LISTS modules ITEMS hot)
  playproof_add_module_options(${module} -fignore-exceptions)
endforeach()

# Locales, which two libraries bring in. Of yaml-cpp, only the parser is built.
target_compile_options(double-conversion PRIVATE -include ${CMAKE_CURRENT_LIST_DIR}/ascii_case.hpp)
set(plain_streams -include ${CMAKE_CURRENT_LIST_DIR}/plain_streams.hpp)
get_target_property(yaml_sources yaml-cpp SOURCES)
list(FILTER yaml_sources EXCLUDE REGEX "/(binary|convert|emit[a-z]*|memory|node[a-z_]*|ostream_wrapper|parse)\\.cpp$")
set_target_properties(yaml-cpp PROPERTIES SOURCES "${yaml_sources}")
target_compile_features(yaml-cpp PRIVATE cxx_std_17)
target_compile_options(yaml-cpp PRIVATE ${plain_streams})
# nlohmann_json names the standard streams, so it must be read while those names are still theirs.
playproof_add_module_options(yaml -includenlohmann/json.hpp ${plain_streams})
