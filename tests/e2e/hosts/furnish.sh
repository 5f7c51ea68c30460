# shellcheck shell=bash
# Runs inside the throw-away root of world.sh, and starts its servers.
[[ $(stat --file-system --format %T /) == overlayfs && -f /etc/client.pub ]] || exit 2

# `deploy` may use sudo with its password, and `guest` may not.
hash=$(openssl passwd -5 marker-password)
cat >/etc/passwd <<END
root:x:0:0::/root:/bin/sh
sshd:x:100:65534::/run/sshd:/usr/sbin/nologin
deploy:x:1000:1000::/home/deploy:/bin/sh
guest:x:1001:1000::/home/guest:/bin/sh
END
printf '%s:%s:::::::\n' root '*' deploy "$hash" guest "$hash" >/etc/shadow
printf '%s\n' root:x:0: users:x:1000: >/etc/group
printf '%s\n' 'Defaults !lecture, !fqdn, !syslog' 'deploy ALL=(ALL) ALL' >/etc/sudoers
printf '%s required pam_unix.so nodelay\n' auth account session >/etc/pam.d/sudo
echo "127.0.0.1 localhost $(uname -n)" >/etc/hosts
install -d -o deploy /home/deploy
install -d -o guest /home/guest
chmod 1777 /tmp

# What the tasks stumble on: a missing library, a full disk, and an apt that knows one package, which is locked.
rm -rf /usr/lib/python3/dist-packages/pexpect
head -c 4096 /dev/zero >/srv/full/filler
mkdir -p /var/lib/apt/lists/partial /var/cache/apt/archives/partial /etc/apt/{apt.conf.d,preferences.d,sources.list.d}
printf '%s\n' 'Package: widget' 'Status: install ok installed' 'Version: 1' 'Architecture: all' >/var/lib/dpkg/status

mkdir /run/sshd
cat >/etc/ssh/sshd_config <<END
HostKey /etc/server
AuthorizedKeysFile /etc/client.pub
StrictModes no
MaxStartups 100
Subsystem sftp internal-sftp
END
/usr/sbin/sshd -p 22
# For a host that goes down in the middle of a play.
/usr/sbin/sshd -p 2222 -o PidFile=/run/mortal.pid
python3 /usr/local/bin/broken-servers.py
