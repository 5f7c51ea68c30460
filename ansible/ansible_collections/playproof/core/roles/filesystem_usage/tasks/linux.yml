# These facts cover network mounts, under a timeout.
- name: Gather mount facts
  ansible.builtin.setup:
    gather_subset: ["!all", "!min", mounts]
  register: filesystem_usage_facts

# The facts count reserved blocks as used, and leave out ZFS datasets and a container's root.
- name: Measure local file systems
  ansible.builtin.command:
    argv: [df, -P, -T, -B1, -l]
  environment:
    LC_ALL: C
  register: filesystem_usage_df
  check_mode: false
  changed_when: false
  failed_when: false # It exits with 1 when any one mount is closed to this user.
