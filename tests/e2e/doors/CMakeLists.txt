add_executable(cpp_doors cpp_doors.cpp)
playproof_configure_target(cpp_doors)
target_compile_options(cpp_doors PRIVATE -O0)
target_link_libraries(cpp_doors PRIVATE playproof::native)
