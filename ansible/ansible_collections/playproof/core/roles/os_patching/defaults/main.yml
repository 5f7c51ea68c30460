os_patching_reboot: false
os_patching_reboot_message: Rebooting to finish installing updates.
os_patching_reboot_delay_minutes: 5
# Seconds for the host to come back, after that delay.
os_patching_reboot_timeout: 1800

# Windows
os_patching_rescan_after_reboot: false
os_patching_categories: [CriticalUpdates, SecurityUpdates, UpdateRollups]

# Linux. Turn it off for a host that boots an older kernel on purpose.
os_patching_compare_kernels: true

# Debian
os_patching_reboot_marker: /var/run/reboot-required
