- name: Start stopped automatic services
  hosts: all
  gather_facts: false
  tasks:
    # The play's own gathering would mark these few facts as all there are, in a cache that other playbooks trust.
    - name: Identify the platform
      ansible.builtin.setup:
        gather_subset: ["!all"]

    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.service_start

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: service_start_summary_v1
            data: "{{ service_start_report }}"

    - name: Fail when a service did not start or could not be observed
      ansible.builtin.fail:
        msg: A service did not start, or the services could not be queried afterwards. The report has the details.
      when: >-
        service_start_report.failed_to_start | length > 0
        or service_start_after is failed or service_start_after is unreachable
