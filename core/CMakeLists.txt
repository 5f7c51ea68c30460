include(BundledFiles.cmake)

add_library(playproof_core STATIC ${PROJECT_SOURCE_DIR}/base/text.cpp)
playproof_add_modules(playproof_core src)
add_library(playproof::core ALIAS playproof_core)
playproof_configure_target(playproof_core)
target_include_directories(playproof_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(playproof_core PRIVATE ${playproof_core_libraries})
set_source_files_properties(src/api/version.cpp PROPERTIES COMPILE_DEFINITIONS PLAYPROOF_VERSION="${PROJECT_VERSION}")
if(PLAYPROOF_PORTABLE)
  target_compile_definitions(playproof_core PUBLIC PLAYPROOF_PORTABLE)
endif()
