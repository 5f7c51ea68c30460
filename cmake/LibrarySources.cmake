# Nobody packages libraries for WebAssembly, so that build compiles them from source. On Debian the source is that of
# the packages which the native build links. Elsewhere it is an upstream release, checked against its hash.
include(FetchContent)

if(DEFINED ENV{XDG_CACHE_HOME})
  set(user_cache $ENV{XDG_CACHE_HOME})
else()
  set(user_cache $ENV{HOME}/.cache)
endif()
set(PLAYPROOF_SOURCE_CACHE ${user_cache}/playproof/sources CACHE PATH "Keeps Debian's library sources between builds")

set(host_system "")
if(EXISTS /etc/os-release)
  file(STRINGS /etc/os-release host_system REGEX "^(ID|VERSION_CODENAME)=")
endif()
set(debian_release "")
if("ID=debian" IN_LIST host_system AND host_system MATCHES "VERSION_CODENAME=([a-z]+)")
  set(debian_release ${CMAKE_MATCH_1})
endif()

# Sets `folder` to the unpacked source of a library. To use a copy of your own, name it in
# FETCHCONTENT_SOURCE_DIR_<PACKAGE>.
function(playproof_library_source folder package url sha256)
  string(TOUPPER FETCHCONTENT_SOURCE_DIR_${package} own_copy)
  if(debian_release AND NOT ${own_copy})
    set(cache ${PLAYPROOF_SOURCE_CACHE}/${debian_release})
    execute_process(COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fetch-debian-source.sh ${cache} ${package}
                    RESULT_VARIABLE failed)
    if(failed)
      message(FATAL_ERROR "Could not download Debian's source package ${package}. Check that dpkg-dev is installed "
                          "and that `apt-get update` works, or name a copy of the source with -D${own_copy}=FOLDER.")
    endif()
    set(${folder} ${cache}/${package} PARENT_SCOPE)
  else()
    # A SOURCE_SUBDIR that does not exist keeps the library's own build out of ours.
    FetchContent_Declare(${package} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(${package})
    set(${folder} ${${package}_SOURCE_DIR} PARENT_SCOPE)
  endif()
endfunction()
