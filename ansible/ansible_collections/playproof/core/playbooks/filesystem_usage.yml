- name: Measure file systems
  hosts: all
  gather_subset: ["!all"]
  tasks:
    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.filesystem_usage

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: filesystem_usage_v1
            data: "{{ filesystem_usage_report }}"
