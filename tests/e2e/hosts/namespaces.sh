# shellcheck shell=bash
# Sourced by a script that `startWorld` runs, with its own folder as the first argument. It cuts the network down to
# loopback, and gives the script a throw-away root.
set -euo pipefail
(($$ == 1)) || { echo "$0 must be the first process of namespaces of its own" >&2 && exit 2; }
folder=$1
root=$folder/memory/root

ip link set lo up
# A resolver that is asked over a Unix socket would answer from outside the namespace.
printf '%s: files\n' passwd group shadow hosts >"$folder/nsswitch.conf"
mount --bind "$folder/nsswitch.conf" /etc/nsswitch.conf
mount -t tmpfs none /run
for key in server client stranger; do ssh-keygen -q -t ed25519 -N '' -C '' -f "$folder/$key"; done

# mount_root FOLDER makes $root show that folder, under an overlay in memory that takes every write.
mount_root() {
  local memory=$folder/memory
  mkdir "$memory"
  mount -t tmpfs none "$memory"
  mkdir "$memory"/{upper,work,root}
  mount -t overlay none -o "lowerdir=$1,upperdir=$memory/upper,workdir=$memory/work" "$root"
  cp "$folder"/{server,client.pub,nsswitch.conf} "$root/etc"
}

# Everything that the script started ends with it.
serve_until_input_ends() {
  echo ready
  read -r || true
}
