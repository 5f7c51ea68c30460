# Gives one of our own targets the language level, warnings and place for programs that all of them share.
function(playproof_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  # For base/, which every part shares.
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  # Designated initialisers leave members at their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                                           -Wno-missing-field-initializers)
  # Optimising g++ 12 takes `"text" + std::string` for an overlapping copy.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # A server may link the libraries into a shared object. Calls within them can still be inlined.
  get_target_property(type ${target} TYPE)
  if(NOT EMSCRIPTEN AND NOT type STREQUAL EXECUTABLE)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  if(PLAYPROOF_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Adds every .cpp file under `folder`, and compiles the files of each subfolder as one unit. Most of a file's build
# time goes to the headers that it shares with its neighbours. So names private to a file must differ in a subfolder.
function(playproof_add_modules target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*.cpp)
  foreach(source IN LISTS sources)
    get_filename_component(module ${source} DIRECTORY)
    string(MAKE_C_IDENTIFIER "${folder}/${module}" group)
    target_sources(${target} PRIVATE ${folder}/${source})
    set_source_files_properties(${folder}/${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
