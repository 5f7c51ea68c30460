- name: Report what each host is made of
  hosts: demo
  gather_facts: true
  gather_subset: ["!all", hardware]
  tasks:
    # As one expression, since Ansible 2.14 turns a number templated on its own into a string.
    - name: Publish the report
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: machine_facts_v1
            data: >-
              {{ {
                'distribution': ansible_facts.distribution ~ ' ' ~ ansible_facts.distribution_version,
                'kernel': ansible_facts.kernel,
                'architecture': ansible_facts.architecture,
                'cpu_count': ansible_facts.processor_vcpus | default(none),
                'memory_mb': ansible_facts.memtotal_mb | default(none)
              } }}
      no_log: "{{ hide_report | default(false) }}"

    - name: Check the service
      ansible.builtin.fail:
        msg: This host fails on purpose, after it has reported.
      when: fail_after_reporting | default(false) | bool
