#!/usr/bin/env bash
# Usage: tests/logs/callbacks/generate.sh BIN [NAME...]
#
# Runs site.yml under every stdout callback that the Ansible in the folder BIN has from ansible-core, ansible.posix
# and community.general, and under the settings that change the default one's form. The logs go to a folder that is
# named for the version. With names, it makes only those logs.
set -euo pipefail

export PATH=$1:$PATH ANSIBLE_FORKS=1 ANSIBLE_NOCOWS=1 ANSIBLE_PIPELINING=1 LC_ALL=C.UTF-8
bin=$1
wanted=${*:2}
here=$(cd "$(dirname "$0")" && pwd)
library=$(ansible --version </dev/null 2>&1 | sed -n 's/.*python module location = \(.*\)\/ansible$/\1/p')
out=$here/$(sed -n "s/^__version__ = .\([0-9]*\.[0-9]*\).*/\1/p" "$library/ansible/release.py")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$out"
cp "$here"/{site.yml,inventory.ini,refuse.sh} "$work"
cd "$work"

# record NAME COMMAND...
record() {
  [[ -z $wanted || " $wanted " == *" $1 "* ]] || return 0
  { HOME=$work "${@:2}" -i inventory.ini </dev/null 2>&1 || true; } |
    sed -e "s|$work|/srv/play|g" -e "s|$library|/opt/ansible/lib|g" -e "s|$bin/|/usr/bin/|g" >"$out/$1.log"
}

for plugin in "$library"/{ansible,ansible_collections/{ansible/posix,community/general}}/plugins/callback/*.py; do
  grep -q "CALLBACK_TYPE = .stdout" "$plugin" || continue
  name=$(basename "$plugin" .py)
  collection=$(sed -n 's|.*ansible_collections/\([^/]*\)/\([^/]*\)/.*|\1.\2.|p' <<<"$plugin")
  # The JSON callbacks' output is no console log, and tests/scenarios has it.
  [[ $name == json* ]] || record "$name" env ANSIBLE_STDOUT_CALLBACK="$collection$name" ansible-playbook site.yml
done
record default-vvv ansible-playbook site.yml -vvv
record default-yaml-v env ANSIBLE_CALLBACK_RESULT_FORMAT=yaml ansible-playbook site.yml -v
record adhoc ansible good,broken,away -m shell -a 'echo out; test {{ inventory_hostname }} = good'
