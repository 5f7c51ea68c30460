# shellcheck shell=bash
# What scripts/test and CI share: the test runners, the instrumented builds, and counting.

export CCACHE_PREFIX=$PWD/scripts/lib/precompile.sh

# configure_clang NAME FLAGS [CMAKE OPTIONS] prepares an instrumented build, with assertions on.
configure_clang() {
  CXXFLAGS="-gline-tables-only $2 ${CXXFLAGS:-}" configure "$1" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang \
    -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld "${@:3}"
}

# Unoptimised, since optimising instrumented code takes far longer than the tests then save.
# Traced comparisons are slow, and CI's seeded fuzzing does not use them.
configure_sanitize() {
  local sanitizers='-fsanitize=address,undefined -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp'
  configure_clang sanitize "-D_GLIBCXX_ASSERTIONS $sanitizers" \
    -DPLAYPROOF_BUILD_TESTS=ON -DPLAYPROOF_BUILD_NATIVE=OFF -DPLAYPROOF_FUZZ=ON
}

# One build serves three ends: ThreadSanitizer, the string scanner of processors without SSE2 or SIMD128, and the
# launcher of systems other than Linux.
configure_thread() {
  configure_clang thread -fsanitize=thread -DPLAYPROOF_PORTABLE=ON -DPLAYPROOF_PLAIN_POSIX=ON -DPLAYPROOF_BUILD_TESTS=ON
}

# The runners below end and name a test that takes this long. The slowest takes a fifth of it on a busy machine.
hang_seconds=900

# google_tests BUILD [CTEST OPTIONS]
google_tests() {
  GTEST_BRIEF=1 ctest --test-dir "build/$1" --verbose --no-tests=error --timeout "$hang_seconds" "${@:2}"
}

# node_tests FIND_CONDITIONS... runs the files under tests/ that meet the conditions.
node_tests() {
  local files
  mapfile -t files < <(find tests -type f "$@" | sort)
  ((${#files[@]})) || die "no test file matches: $*"
  # shellcheck disable=SC2154 # From common.sh.
  node --test --test-reporter=spec "--test-concurrency=$processors" "--test-timeout=${hang_seconds}000" "${files[@]}"
}

count_log() { awk -f scripts/lib/count.awk "build/logs/$1.log"; }

# counted NAME COMMAND... runs tests and keeps their output. A run without a single passing test is a failure.
counted() {
  local name=$1 passed
  shift
  mkdir -p build/logs
  # Ansible refuses to start on a non-blocking descriptor, and a pipe of our own is never one.
  "$@" </dev/null 2>&1 | tee "build/logs/$name.log"
  read -r passed _ < <(count_log "$name")
  ((passed > 0)) || die "$name ran no test"
}

# print_counts NAME... prints a line for each, then the total.
print_counts() {
  local name passed failed skipped total=(0 0 0)
  echo
  for name; do
    read -r passed failed skipped < <(count_log "$name")
    # shellcheck disable=SC2154 # From common.sh.
    # A crash or a build error leaves no closing line, and must still show.
    if [[ " ${failed_steps[*]} " == *" $name "* ]] && ((failed == 0)); then failed=1; fi
    printf '%-14s %5d passed %5d failed %5d skipped\n' "$name" "$passed" "$failed" "$skipped"
    total=($((total[0] + passed)) $((total[1] + failed)) $((total[2] + skipped)))
  done
  printf '%d passed, %d failed, %d skipped\n' "${total[@]}"
}
