- name: Preview or delete managed files
  hosts: all
  gather_facts: false
  tasks:
    # The play's own gathering would mark these few facts as all there are, in a cache that other playbooks trust.
    - name: Identify the platform
      ansible.builtin.setup:
        gather_subset: ["!all"]

    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.managed_cleanup

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: managed_cleanup_preview_v1
            data: "{{ managed_cleanup_report }}"

    - name: Fail when a candidate was not deleted
      ansible.builtin.fail:
        msg: Not every candidate was deleted. The report lists those that were.
      when: managed_cleanup_report.deleted != managed_cleanup_plan.delete
