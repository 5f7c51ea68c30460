# shellcheck shell=bash
# Runs the functions ci_NAME as steps, in lanes side by side, and sums them up.

# For each step NAME.log, and a line "NAME VERDICT ELAPSED USER SYSTEM" in `ended`.
records=build/logs/ci
mkdir -p "$records"
: >"$records/ended"
declare -A lanes

logged_step() { step "$1" "ci_$1" </dev/null >"$records/$1.log" 2>&1; }

# run_steps NAME... runs each to its end, also after a failure. A step's output is printed in one piece when it ends.
run_steps() {
  local name verdict failed_steps TIMEFORMAT='%0R %0U %0S'
  for name; do
    announce "$name began after $SECONDS s"
    # The counts of an earlier run must not stand in for a step that fails before its tests.
    : >"build/logs/$name.log"
    failed_steps=() verdict=passed
    { time logged_step "$name"; } 2>"$records/$name.time"
    ((${#failed_steps[@]} == 0)) || verdict=FAILED
    echo "$name $verdict $(<"$records/$name.time")" >>"$records/ended"
    flock "$records" cat "$records/$name.log"
  done
}

# start_lane NAME... runs steps in the background, at a low priority. The first names the lane.
start_lane() {
  # With job control a lane is a process group, which can be ended whole, and its programs do not ignore SIGINT.
  set -m
  {
    renice --priority 5 --pid "$BASHPID" >/dev/null || true
    run_steps "$@"
  } &
  lanes[$1]=$!
  set +m
  trap end_lanes EXIT
}

await_lane() { wait "${lanes[$1]}" || failed_steps+=("the lane of $1"); }

end_lanes() {
  local lane
  for lane in $(jobs -rp); do kill -- "-$lane"; done
}

# summarise_steps NAME... prints each step's time and the tests' counts, and exits. The steps named count no tests.
summarise_steps() {
  local name verdict elapsed user system tested=()
  printf '\n%-14s %-7s %9s %9s\n' step verdict elapsed processor
  while read -r name verdict elapsed user system; do
    printf '%-14s %-7s %7d s %7d s\n' "$name" "$verdict" "$elapsed" $((user + system))
    [[ $verdict == passed ]] || failed_steps+=("$name")
    [[ " $* " == *" $name "* ]] || tested+=("$name")
  done <"$records/ended"
  printf '%-22s %7d s\n' all "$SECONDS"
  print_counts "${tested[@]}"
  finish_steps
}
