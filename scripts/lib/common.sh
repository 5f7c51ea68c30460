# shellcheck shell=bash
# Sourced by every script: strict mode, the project's root as the working folder, named steps, and the CMake builds.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Progress goes to standard error, since npm reads the standard output of what it runs.
announce() { printf '==> %s\n' "$*" >&2; }

die() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
  exit 2
}

have() { command -v "$1" >/dev/null; }

# Prints the comment that opens the running script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/${0##*/}"; }

processors=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
failed_steps=()

# step NAME COMMAND... runs a command and notes a failure for finish_steps, so that one run shows every problem.
step() {
  local name=$1 started=$SECONDS status
  shift
  announce "$name"
  # Under `if` or `||`, the shell would not stop the command at its first error.
  set +e
  (
    set -e
    "$@"
  )
  status=$?
  set -e
  ((status == 0)) || failed_steps+=("$name")
  announce "$name $( ((status == 0)) && echo passed || echo FAILED) after $((SECONDS - started)) s"
}

finish_steps() {
  ((${#failed_steps[@]} == 0)) && return
  announce "Failed: ${failed_steps[*]}"
  exit 1
}

if have ccache; then
  # With paths relative to the checkout, a second checkout reuses the objects of the first.
  export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  export CMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER:-ccache}
  export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-ccache}
fi

# configure NAME [CMAKE OPTIONS] prepares build/NAME, with Emscripten if NAME starts with "wasm". An existing folder
# keeps its options, except those given.
configure() {
  local folder=build/$1
  shift
  if [[ -f $folder/build.ninja ]]; then
    (($# == 0)) || cmake -S . -B "$folder" "$@" >/dev/null
    return
  fi
  local command=(cmake)
  [[ $folder == build/wasm* ]] && command=(emcmake cmake -DCMAKE_CROSSCOMPILING_EMULATOR=node)
  rm -f "$folder/CMakeCache.txt"
  # No object names the checkout, in __FILE__ or for a debugger, so that ccache can give it to another.
  local flags
  printf -v flags '%s -ffile-prefix-map=%q/=' "${CXXFLAGS:-}" "$PWD"
  CXXFLAGS=$flags "${command[@]}" -S . -B "$folder" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    "-DPLAYPROOF_WARNINGS_AS_ERRORS=${PLAYPROOF_WARNINGS_AS_ERRORS:-OFF}" "$@" >/dev/null
}

# compile NAME [TARGETS] builds in build/NAME.
compile() {
  local folder=build/$1
  shift
  cmake --build "$folder" --parallel "$processors" --target "${@:-all}" -- -k 0 >&2
}
