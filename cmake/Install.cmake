# A relocatable tree: every installed file names the others by a relative path.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/playproof)
set(playproof_data_folder ${CMAKE_INSTALL_DATADIR}/playproof)

# Installs playproof::<part>. Each part has its own targets file, so that only the AWX client asks for libcurl.
function(playproof_install_library part)
  set(target playproof_${part})
  # nlohmann_json has only headers, and ours do not include them.
  get_target_property(linked ${target} INTERFACE_LINK_LIBRARIES)
  list(FILTER linked EXCLUDE REGEX nlohmann_json)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${part} INTERFACE_LINK_LIBRARIES "${linked}")

  install(TARGETS ${target} EXPORT playproof-${part}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT playproof-${part}-targets NAMESPACE playproof:: DESTINATION ${package_folder})
endfunction()

# The libraries are static, so a program links what they link: that is why it is all in Requires and Libs.
function(playproof_install_pkg_config name description requires libraries)
  set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  file(RELATIVE_PATH prefix_from_pc ${folder} ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH headers_from_pc ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  file(RELATIVE_PATH data_from_pc ${folder} ${CMAKE_INSTALL_FULL_DATADIR}/playproof)
  configure_file(cmake/playproof.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

playproof_install_library(core)
install(DIRECTORY core/include/ TYPE INCLUDE)
playproof_install_pkg_config(playproof-core "Checks Ansible's results, without files, processes or HTTP" "yaml-cpp zlib"
                             "-lplayproof_core -ldouble-conversion -lmbedcrypto -lsodium")
if(PLAYPROOF_BUILD_NATIVE)
  playproof_install_library(native)
  playproof_install_pkg_config(playproof "${PROJECT_DESCRIPTION}" playproof-core "-lplayproof_native -pthread")
  playproof_install_library(awx)
  playproof_install_pkg_config(playproof-awx "Reads a job's events from AWX" "playproof-core libcurl" -lplayproof_awx)
  install(DIRECTORY native/include/ TYPE INCLUDE)
  if(TARGET playproof)
    install(TARGETS playproof COMPONENT program)
  endif()
  install(TARGETS playproof-keep DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/playproof)
endif()

configure_package_config_file(cmake/playproof-config.cmake.in playproof-config.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS playproof_data_folder)
write_basic_package_version_file(playproof-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/playproof-config.cmake ${PROJECT_BINARY_DIR}/playproof-config-version.cmake
        DESTINATION ${package_folder})

install(FILES catalog.yml DESTINATION ${playproof_data_folder})
install(DIRECTORY schemas ansible DESTINATION ${playproof_data_folder} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY json-schemas DESTINATION ${playproof_data_folder} OPTIONAL)
# The pages of `playproof report --format html` and `playproof serve`, which only the WebAssembly build can make.
install(FILES dist/report.html dist/served.html DESTINATION ${playproof_data_folder}/dist OPTIONAL)
install(FILES LICENSE THIRD_PARTY_NOTICES.md TYPE DOC)
