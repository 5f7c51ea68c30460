- name: Configure the Checkmk agent
  hosts: all
  gather_facts: false
  tasks:
    # The play's own gathering would mark these few facts as all there are, in a cache that other playbooks trust.
    - name: Identify the platform
      ansible.builtin.setup:
        gather_subset: ["!all"]

    - name: Build the report
      ansible.builtin.import_role:
        name: playproof.core.checkmk_agent
        tasks_from: config

    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: checkmk_agent_config_v1
            data: "{{ checkmk_agent_report }}"

    - name: Fail when a change failed
      ansible.builtin.fail:
        msg: A package, section or file could not be deployed. The report lists what was.
      when: checkmk_agent_failed
