- name: Export Windows event logs
  hosts: all
  gather_facts: false
  tasks:
    # The play's own gathering would mark these few facts as all there are, in a cache that other playbooks trust.
    - name: Identify the platform
      ansible.builtin.setup:
        gather_subset: ["!all"]

    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.event_log_export

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: event_log_export_v1
            data: "{{ event_log_export_report }}"

    - name: Fail when an export failed
      ansible.builtin.fail:
        msg: Not every channel was exported. The report lists the files that were written.
      when: event_log_export_exports is failed or event_log_export_exports is unreachable
