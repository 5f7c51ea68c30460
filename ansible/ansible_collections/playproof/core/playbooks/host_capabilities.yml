- name: Detect server roles
  hosts: all
  gather_facts: false
  tasks:
    # The play's own gathering would mark these few facts as all there are, in a cache that other playbooks trust.
    - name: Identify the platform
      ansible.builtin.setup:
        gather_subset: ["!all"]

    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.host_capabilities

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: host_capabilities_v1
            data: "{{ host_capabilities_report }}"
