- name: Gather attached volumes
  community.windows.win_disk_facts:
    filter: [partitions, volumes]
  register: filesystem_usage_facts
