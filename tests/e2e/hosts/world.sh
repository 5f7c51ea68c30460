#!/usr/bin/env bash
# Usage: world.sh FOLDER PACKAGES
#
# The test hosts: real SSH servers, sudo and users in a throw-away copy of the machine's root, on loopback addresses.
here=$(dirname "$0")
# shellcheck source=tests/e2e/hosts/namespaces.sh
source "$here/namespaces.sh"

ip route add unreachable 127.0.9.1 table local
ip route add throw 127.0.9.2 table local

mount_root /
mount -t proc -o ro none "$root/proc"
for name in dev run home tmp var/lib/apt var/lib/dpkg var/cache/apt etc/apt; do
  mount -t tmpfs -o mode=755 none "$root/$name"
done
cp -a /dev/{null,zero,urandom,tty} "$root/dev"
mkdir -p "$root"/{dev/pts,srv/full}
mount -t devpts -o newinstance,ptmxmode=666 none "$root/dev/pts"
ln -s pts/ptmx "$root/dev/ptmx"
mount -t tmpfs -o size=4k,mode=777 none "$root/srv/full"

for package in "$2"/*.deb; do
  dpkg-deb --fsys-tarfile "$package" | tar --extract --keep-directory-symlink --directory "$root"
done
cp "$here"/{drop-session,broken-servers.py} "$root/usr/local/bin"
chroot "$root" env -i PATH=/usr/sbin:/usr/bin bash -eu <"$here/furnish.sh"
serve_until_input_ends
