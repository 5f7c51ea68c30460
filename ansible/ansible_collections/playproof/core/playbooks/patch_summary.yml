- name: Install operating system updates
  hosts: all
  gather_facts: false
  tasks:
    # The play's own gathering would mark these few facts as all there are, in a cache that other playbooks trust.
    - name: Identify the platform
      ansible.builtin.setup:
        gather_subset: ["!all"]

    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.os_patching

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: patch_summary_v1
            data: "{{ os_patching_report }}"

    - name: Fail when patching was blocked or failed
      ansible.builtin.fail:
        msg: "{{ os_patching_failure }}"
      when: os_patching_failure | length > 0
