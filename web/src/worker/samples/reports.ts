// The samples' report data. It depends on nothing but its arguments.

const GIB = 2 ** 30;

const PACKAGES = [
  ["curl", "7.88.1-10+deb12u"],
  ["libssl3", "3.0.15-1~deb12u"],
  ["openssh-server", "1:9.2p1-2+deb12u"],
  ["systemd", "252.31-1~deb12u"],
];

/** From 0 to 1, scattered. */
const scatter = (host: number, salt: number) => (((host + 1) * (7919 + salt * 104) * (host + salt + 3)) % 1009) / 1009;

export function patchReport(host: number, night: number, changed: boolean) {
  const updates = PACKAGES.filter((_, index) => changed && (index === 1 || scatter(host, index) < 0.5)).map(
    ([name, version]) => ({
      name,
      architecture: "amd64",
      action: "updated",
      old_versions: [`${version}${night + 1}`],
      new_versions: [`${version}${night + 2}`],
    }),
  );
  const needsReboot = night === 1 && updates.length > 2;
  return {
    mode: "apply",
    platform: "debian",
    evidence: "package_snapshots",
    complete: true,
    blocked_reason: null,
    updates,
    updated_count: updates.length,
    installed_count: 0,
    removed_count: 0,
    pending: [],
    failed_updates: [],
    reboot_required_before: false,
    reboot_performed: false,
    reboot_required_after: needsReboot,
    reboot_required: needsReboot,
    reboot_deferred: needsReboot,
    reboot_delay_minutes: 0,
    continuation_required: false,
    remaining_updates_known: false,
  };
}

export function diskReport(host: number, night: number) {
  const mounts = [
    { mount: "/", device: "/dev/vda1", filesystem_type: "ext4", size: 40 * GIB },
    { mount: "/srv", device: "/dev/mapper/data-srv", filesystem_type: "xfs", size: 500 * GIB },
    { mount: "/var/log", device: "/dev/vda2", filesystem_type: "ext4", size: 16 * GIB },
  ];
  const filesystems = mounts.map(({ size, ...labels }, index) => {
    if (host % 97 === 5 && index === 1)
      return { ...labels, total_bytes: null, used_bytes: null, available_bytes: null };
    const growth = night === 1 && host % 23 === index ? 0.12 : 0;
    const used = Math.round(size * (0.08 + 0.78 * scatter(host, index) + growth));
    return { ...labels, total_bytes: size, used_bytes: used, available_bytes: size - used };
  });
  return { filesystems };
}
