os_patching_input:
  platform: "{{ ansible_facts.os_family | lower }}"
  check_mode: "{{ ansible_check_mode }}"
  reboot: "{{ os_patching_reboot | bool }}"
  rescan_after_reboot: "{{ os_patching_rescan_after_reboot | bool }}"
  reboot_delay_minutes: "{{ os_patching_reboot_delay_minutes }}"
  steps: "{{ os_patching_steps }}"
os_patching_snapshots:
  packages_before: "{{ os_patching_packages_before | default({}) }}"
  packages_after: "{{ os_patching_packages_after | default({}) }}"

os_patching_ends: [finished, blocked, failed]
os_patching_failures:
  blocked: A reboot was pending already, so nothing was patched. Reboot the host, or set os_patching_reboot.
  failed: The {{ (os_patching_steps | last).step }} step failed, and nothing was done after it.
  finished: >-
    {{ 'The package database could not be queried afterwards.'
       if ansible_facts.os_family != 'Windows' and not os_patching_report.complete else '' }}

# RHEL 7 has no dnf. Where there is, the program of that name needs a package that the plugin does not.
os_patching_reboot_query: "{{ (['dnf'] if ansible_facts.pkg_mgr != 'yum' else []) + ['needs-restarting', '-r'] }}"
