// The operations over SSH with sudo, on one container that boots systemd. The tests build on each other.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { login, password, startWorld } from "../e2e/hosts/hosts.mjs";
import { assertHas, run } from "../e2e/operations/support.mjs";
import { folder, root } from "../e2e/support/cli.mjs";

let world;

/** Runs a script as root in the container, and nowhere else. */
function sh(script) {
  const ssh = ["ssh", ...login(world.keys).ansible_ssh_common_args.split(" "), "deploy@127.0.0.1"];
  const [program, ...args] = [...world.within("/"), ...ssh, "sudo -S -p '' bash -eu"];
  const input = `${password}\n[[ $(systemd-detect-virt -c) == systemd-nspawn ]] || exit 2\n{\n${script}\n} </dev/null\n`;
  return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" }).trim();
}

function operate(operation, variables = {}, options = {}) {
  const become = { ansible_become: true, ansible_become_password: password, ansible_remote_tmp: "/tmp" };
  const host = { ansible_host: "127.0.0.1", ...login(world.keys), ...become, ...variables };
  const ran = run(operation, { host }, { ...options, within: world.within });
  return { ...ran.data("host"), outcome: ran.outcome("host") };
}

const unit = (name, service, more = "") =>
  `printf '[Unit]\\n${more}\\n[Service]\\n${service}\\n[Install]\\nWantedBy=multi-user.target\\n' > /etc/systemd/system/${name}.service
   systemctl --quiet enable ${name}`;
const bootId = () => sh("cat /proc/sys/kernel/random/boot_id");
const reboots = { os_patching_reboot: true, os_patching_reboot_delay_minutes: 0, os_patching_reboot_timeout: 300 };
const changes = ({ updates }) => updates.map((row) => `${row.name} ${row.old_versions} > ${row.new_versions}`);

describe("a container with systemd", () => {
  before(async () => {
    world = await startWorld(join(root, "tests/qualify/container.sh"), process.env.PLAYPROOF_QUALIFY_ROOT);
    for (let tries = 0; ; tries++) {
      // Logins are refused until the boot has ended.
      try {
        return sh("systemctl is-system-running --wait || true");
      } catch (error) {
        if (tries === 100) throw error;
      }
    }
  });
  after(() => world.stop());

  test("filesystem_usage agrees with statfs", () => {
    const [row] = operate("filesystem_usage", { filesystem_usage_mounts: ["/"] }).filesystems;
    assertHas(row, { mount: "/", total_bytes: Number(sh("echo $(($(stat -f -c '%b * %S' /)))")) });
  });

  test("host_capabilities knows a domain controller whose service has crashed", () => {
    sh(`${unit("samba-ad-dc", "Type=exec\\nExecStart=/bin/false")}\n${unit("unifi", "ExecStart=/bin/sleep infinity")}
        systemctl --quiet disable unifi; systemctl start samba-ad-dc || true
        until systemctl --quiet is-failed samba-ad-dc; do sleep 0.1; done`);
    assertHas(operate("host_capabilities"), { is_dc: true, is_unifi_controller: false, outcome: "unchanged" });
  });

  test("service_start_summary starts what is enabled, and says why one did not", () => {
    sh(`${unit("q-daemon", "ExecStart=/bin/sleep infinity")}
        ${unit("q-once", "Type=oneshot\\nExecStart=/bin/false")}
        ${unit("q-needy", "ExecStart=/bin/sleep infinity", "Requires=q-once.service\\nAfter=q-once.service")}`);
    const data = operate("service_start_summary", { service_start_include: ["q-*"] });
    assertHas(data, { attempted: ["q-daemon.service", "q-needy.service"], started_count: 1, outcome: "failed" });
    assertHas(data.failed_to_start[0], { name: "q-needy.service", reason: "dependency_failed" });
    assert.equal(sh("systemctl is-active q-daemon"), "active");
  });

  const deb = `deb() {
      mkdir -p /srv/debs /tmp/$1-$2/DEBIAN
      printf 'Package: %s\\nVersion: %s\\nArchitecture: all\\nMaintainer: none\\nDescription: none\\n' $1 $2 > /tmp/$1-$2/DEBIAN/control
      printf '#!/bin/sh\\n%s\\n' "\${3-}" > /tmp/$1-$2/DEBIAN/postinst; chmod 755 /tmp/$1-$2/DEBIAN/postinst
      dpkg-deb --build /tmp/$1-$2 /srv/debs/$1_$2.deb
    }`;

  test("patch_summary upgrades with apt, and reboots", () => {
    sh(`${deb}
        deb q-app 1; dpkg --install /srv/debs/q-app_1.deb; deb q-app 2 'touch /run/reboot-required'
        cd /srv/debs; sum=$(sha256sum < q-app_2.deb)
        { dpkg-deb --field q-app_2.deb; printf 'Filename: ./q-app_2.deb\\nSize: %s\\nSHA256: %s\\n' $(stat -c %s q-app_2.deb) \${sum% *-}; } > Packages
        echo 'deb [trusted=yes] file:/srv/debs ./' > /etc/apt/sources.list`);
    const boot = bootId();
    const data = operate("patch_summary", reboots);
    assert.deepEqual(changes(data), ["q-app 1 > 2"]);
    assertHas(data, { reboot_performed: true, reboot_required: false, complete: true, outcome: "changed" });
    assert.notEqual(bootId(), boot);
  });

  test("the Checkmk operations install, deploy, read and clean up on Debian", () => {
    sh(`${deb}\n${unit("check-mk-agent-async", "ExecStart=/bin/sleep infinity")}
        deb check-mk-agent 2.3.0p1-1 'mkdir -p /etc/check_mk /usr/lib/check_mk_agent/local; systemctl start check-mk-agent-async'`);
    const checkmk_agent_checks = [join(folder({ raid: "echo 0 raid\n" }), "raid")];
    const checkmk_agent_package = "/srv/debs/check-mk-agent_2.3.0p1-1.deb";
    assertHas(operate("checkmk_agent_state", { checkmk_agent_package, checkmk_agent_checks }), {
      version: "2.3.0p1-1",
      package_changed: true,
      services: [{ name: "check-mk-agent-async.service", state: "running" }],
      changed_checks: ["raid"],
    });
    assertHas(operate("checkmk_agent_config", { checkmk_agent_checks }), {
      deployed_checks: ["raid"],
      outcome: "unchanged",
    });
    sh("umask 077; echo 'global: {passphrase: RAW-TEXT}' > /etc/check_mk/check_mk.user.yml");
    assertHas(operate("checkmk_user_config"), { sections: { global: { passphrase: "[REDACTED]" } } });
    const cleanup = { managed_cleanup_directory: "/usr/lib/check_mk_agent/local", managed_cleanup_names: ["raid"] };
    assertHas(operate("managed_cleanup_preview", { ...cleanup, managed_cleanup_delete: true }), { deleted: ["raid"] });
    assert.equal(sh("ls /usr/lib/check_mk_agent/local"), "");
  });

  const rpm = `rpm_of() {
      printf 'Name: %s\\nVersion: %s\\nRelease: %s\\nSummary: none\\nLicense: none\\nBuildArch: noarch\\n%%description\\n%%files\\n' $1 $2 $3 > /tmp/q.spec
      rpmbuild --quiet -bb --define '_rpmdir /srv/rpms' /tmp/q.spec
    }`;

  test("patch_summary upgrades with dnf, asks needs-restarting, and reboots", () => {
    // From here on Ansible takes the host for RedHat. Its dnf and rpm are Debian's builds.
    sh(`${rpm}
        rm /etc/debian_version /etc/os-release; printf 'NAME="Rocky Linux"\\nID=rocky\\nVERSION_ID="9.4"\\n' | tee /etc/os-release > /usr/lib/os-release
        echo 'Rocky Linux release 9.4 (Blue Onyx)' > /etc/redhat-release
        mkdir -p /etc/rpm /etc/dnf/vars /etc/yum.repos.d; echo '%_dbpath /var/lib/rpm' > /etc/rpm/macros; echo 9 > /etc/dnf/vars/releasever
        printf '[q]\\nname=q\\nbaseurl=file:///srv/rpms\\ngpgcheck=0\\n' > /etc/yum.repos.d/q.repo
        rpm_of q-app 1 1; rpm --install /srv/rpms/noarch/q-app-1-1.noarch.rpm; rpm_of q-app 2 1; createrepo_c --quiet /srv/rpms`);
    const quiet = operate("patch_summary", reboots);
    assert.deepEqual([quiet.platform, changes(quiet)], ["redhat", ["q-app 1-1 > 2-1"]]);
    assertHas(quiet, { reboot_required_before: false, reboot_required: false, reboot_performed: false });

    sh(`${rpm}\nrpm_of glibc 1 1; rpm --install /srv/rpms/noarch/glibc-1-1.noarch.rpm`);
    assertHas(operate("patch_summary"), { blocked_reason: "preexisting_reboot_required", outcome: "failed" });
    const boot = bootId();
    assertHas(operate("patch_summary", reboots), { reboot_performed: true, reboot_required: false });
    assert.notEqual(bootId(), boot);
  });

  test("a later UEK kernel asks for a reboot, although needs-restarting knows none", () => {
    // A container runs the machine's kernel, so `uname` is what stands in here.
    sh(`${rpm}
        for release in 1 2; do rpm_of kernel-uek 5.15.0 $release; sleep 1; rpm --install /srv/rpms/noarch/kernel-uek-5.15.0-$release.noarch.rpm; done
        printf '#!/bin/sh\\n[ "$*" = -r ] && echo 5.15.0-1.noarch || /bin/uname "$@"\\n' > /usr/local/bin/uname; chmod +x /usr/local/bin/uname
        dnf needs-restarting -r`);
    assertHas(operate("patch_summary", {}, { check: true }), { reboot_required_before: true });
  });

  test("checkmk_agent_state installs a signed RPM only with its key", () => {
    sh(`${rpm}
        gpg --batch --passphrase '' --quick-generate-key q rsa2048 sign; gpg --armor --export q > /srv/q.asc
        rpm_of check-mk-agent 2.3.0p1 1; rpmsign --define '__gpg /usr/bin/gpg' --define '_gpg_name q' --addsign /srv/rpms/noarch/check-mk-agent-*.rpm`);
    const checkmk_agent_package = "/srv/rpms/noarch/check-mk-agent-2.3.0p1-1.noarch.rpm";
    assertHas(operate("checkmk_agent_state", { checkmk_agent_package }), { installed: false, outcome: "failed" });
    assertHas(operate("checkmk_agent_state", { checkmk_agent_package, checkmk_agent_package_key: "/srv/q.asc" }), {
      version: "2.3.0p1-1",
      package_changed: true,
      outcome: "changed",
    });
  });
});
