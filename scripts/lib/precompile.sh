#!/usr/bin/env bash
# Runs a compiler's command line with the large libraries' headers precompiled, which are half of a unit's time.
# It is ccache's prefix_command. CMake's own precompiled headers hold the checkout's path, so ccache could share no
# object between checkouts. A unit gets only headers that it includes anyway, so a missing #include still shows.
set -euo pipefail
[[ " $* " == *Unity/*.cxx\ * && " $* " == *" -MF "* ]] || exec "$@"

compiler=$1 shared=() own=()
shift
while (($#)); do
  case $1 in
    -c | -MD) ;;
    -MT) target=$2 && shift ;;
    -MF) dependencies=$2 && shift ;;
    -o) object=$2 && shift ;;
    -I* | -DPLAYPROOF_* | *.cxx) own+=("$1") ;;
    *) shared+=("$1") ;;
  esac
  shift
done

"$compiler" "${shared[@]}" "${own[@]}" -M -MT "$target" -MF "$dependencies"
mapfile -t headers < <(grep -oE '[^ ]*/(nlohmann/json\.hpp|gtest/gtest\.h|gmock/gmock\.h)' "$dependencies" | sort -u)
if ((${#headers[@]})); then
  key=$({ echo "${shared[*]}" && stat -L -c '%n %Y' "$(command -v "$compiler")" "${headers[@]}"; } | cksum)
  header=precompiled/${key%% *}.hpp
  mkdir -p precompiled
  (
    flock 9
    [[ -f $header.gch ]] && exit
    printf '%s\n' "${headers[@]}" | sed -E 's|.*/(.*/.*)|#include <\1>|' >"$header"
    for_clang=()
    [[ $("$compiler" --version) != *clang* ]] || for_clang=(-fpch-instantiate-templates)
    "$compiler" "${shared[@]}" "${for_clang[@]}" -x c++-header "$header" -o "$header.part"
    mv "$header.part" "$header.gch"
  ) 9>"$header.lock"
  shared+=(-include "$header")
fi
exec "$compiler" "${shared[@]}" "${own[@]}" -c -o "$object"
