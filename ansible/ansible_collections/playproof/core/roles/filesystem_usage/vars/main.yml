filesystem_usage_input:
  only: "{{ filesystem_usage_mounts }}"
  mounts: "{{ filesystem_usage_facts.ansible_facts.ansible_mounts | default({}) }}"
  disks: "{{ filesystem_usage_facts.ansible_facts.ansible_disks | default({}) }}"
  volumes: "{{ filesystem_usage_volumes | default({}) }}"
  df: "{{ filesystem_usage_df | default({}) }}"
