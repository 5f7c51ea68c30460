#!/usr/bin/env bash
# Usage: container.sh FOLDER ROOT
#
# Boots a throw-away copy of ROOT with systemd, and again after each reboot. Its sshd is on 127.0.0.1.
# shellcheck source=tests/e2e/hosts/namespaces.sh
source "$(dirname "$0")/../e2e/hosts/namespaces.sh"

mount_root "$2"
chroot "$root" useradd --create-home --password "$(openssl passwd -5 marker-password)" deploy
echo 'deploy ALL=(ALL) ALL' >"$root/etc/sudoers.d/deploy"
printf '%s\n' 'HostKey /etc/server' 'AuthorizedKeysFile /etc/client.pub' >"$root/etc/ssh/sshd_config.d/qualify.conf"
echo '127.0.0.1 localhost qualify' >"$root/etc/hosts"
echo qualify >"$root/etc/hostname"
rm -rf "$root"/etc/apt/sources.list*

# The root's own systemd-nspawn, so that the machine needs none. A reboot ends it with 133.
libraries=("$2"/usr/lib/*/systemd)
# shellcheck disable=SC2016 # For the inner shell.
LD_LIBRARY_PATH=${libraries[0]} unshare --mount --mount-proc bash -c 'while "$@"; (($? == 133)); do :; done' boot \
  "$2/usr/bin/systemd-nspawn" --boot --directory "$root" --register=no --keep-unit --console=passive \
  --link-journal=no --resolv-conf=off --timezone=off </dev/null >&2 &

for ((tries = 0; tries < 600; tries++)); do
  if (: </dev/tcp/127.0.0.1/22) 2>/dev/null; then serve_until_input_ends && exit; fi
  kill -0 $! && sleep 0.2 || exit 1
done
exit 1
