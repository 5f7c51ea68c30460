# What every WebAssembly object and program shares. Code is optimised for size unless it is named below.
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE "-O3")
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -msimd128 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB)

# Debian's emcc looks for its JavaScript optimiser's modules there, and only Debian's own Node does so unasked.
set_property(GLOBAL PROPERTY RULE_LAUNCH_LINK "\"${CMAKE_COMMAND}\" -E env NODE_PATH=/usr/share/nodejs")

# The modules that touch every byte of a report.
set(playproof_hot_modules json schema secrets verify stream)

# Options on a source file would take it out of its module's unit, so they go on the unit that CMake writes.
function(playproof_optimise_hot_modules)
  get_target_property(folder playproof_core BINARY_DIR)
  foreach(module IN LISTS playproof_hot_modules)
    set_source_files_properties(${folder}/CMakeFiles/playproof_core.dir/Unity/unity_src_${module}_cxx.cxx
                                TARGET_DIRECTORY playproof_core PROPERTIES COMPILE_OPTIONS -O3)
  endforeach()
endfunction()
