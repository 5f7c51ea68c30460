#!/bin/sh
# A user's script, written against the first release of the command line. Every later version must run it unchanged.
# Usage: cli-1.0.sh SCENARIOS, in an empty folder, with playproof, Ansible and node on PATH.
set -eu
catalog=$1/catalog.yml
playbook=$1/happy-path/playbook.yml

field() { node -p "JSON.parse(require('fs').readFileSync(0, 'utf8')).$1"; }
expect() { [ "$1" = "$2" ] || { echo "expected $1, got $2" >&2 && exit 1; }; }
exit_of() { "$@" >/dev/null 2>&1 && echo 0 || echo $?; }

expect true "$(playproof list -c "$catalog" --json | field "operations.some((o) => o.name === 'host_summary')")"
playproof capabilities --json | grep -q aim_operation_result_v1

playproof prepare host_summary -c "$catalog" --playbook "$playbook" -o prepared.json
expect host_summary_v1 "$(field result_contract.schema <prepared.json)"

echo not-in-any-report >secrets.txt
playproof run host_summary -c "$catalog" --playbook "$playbook" --revision "$(field revision <prepared.json)" \
  --targets web1 --secrets-file secrets.txt --timeout 600 --meta job=42 --events summary --record run.rec \
  -o result.json -- -i "$1/happy-path/inventory.ini" --limit web1 >events.jsonl
expect succeeded "$(tail -n 1 events.jsonl | field result.status)"
expect 42 "$(field meta.job <result.json)"
expect changed "$(field targets.hosts.web1.outcome <result.json)"
expect 4 "$(field operation_result.hosts.web1.data.cpu_count <result.json)"

playproof reconcile run.rec -c "$catalog" -o replayed.json
cmp result.json replayed.json

schema=$1/schemas/host_summary_v1.yml
expect true "$(playproof verify result.json -c "$catalog" --operation host_summary --json | field consistent)"
expect true "$(playproof verify - --contract prepared.json --json <result.json | field complete)"
expect 1 "$(playproof verify result.json --schema "$schema" --json | field counts.available)"

echo '{"role": "web", "healthy": true, "cpu_count": 0}' >data.json
expect /cpu_count "$(playproof validate "$schema" data.json --json | field 'diagnostics[0].path')"
expect 1 "$(exit_of playproof validate "$schema" data.json)"
expect 2 "$(exit_of playproof validate "$schema" absent.json)"
