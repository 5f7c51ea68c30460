file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)

add_library(playproof_core STATIC ${sources})
add_library(playproof::core ALIAS playproof_core)
playproof_configure_target(playproof_core)
target_include_directories(playproof_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(playproof_core PRIVATE ${playproof_core_libraries})
set_source_files_properties(src/api/version.cpp PROPERTIES COMPILE_DEFINITIONS PLAYPROOF_VERSION="${PROJECT_VERSION}")
