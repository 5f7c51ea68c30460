# Each host is named after the way in which it publishes, or seems to.
- name: Publish in every way
  hosts: all
  gather_facts: false
  vars_files: [vars.yml]
  vars:
    me: "{{ inventory_hostname }}"
    publisher: set_stats
  tasks:
    - when: me == "legacy_name"
      ansible.legacy.set_stats: &publish { per_host: true, aggregate: false, data: "{{ report }}" }
    - when: me == "templated_action"
      action: "{{ publisher }}"
      args: *publish
    - when: me == "local_action"
      local_action: set_stats
      args: *publish
    - when: me == "module_defaults"
      module_defaults:
        ansible.builtin.set_stats: { per_host: true, aggregate: false }
      ansible.builtin.set_stats: { data: "{{ report }}" }
    - when: me == "string_flags"
      ansible.builtin.set_stats: { per_host: "yes", aggregate: "never", data: "{{ report }}" }
    - when: me == "delegated"
      delegate_to: legacy_name
      delegate_facts: true
      ansible.builtin.set_stats: *publish

    - when: me == "other_no_log"
      block:
        - ansible.builtin.set_stats: *publish
        - ansible.builtin.set_stats: { per_host: true, data: { other: marker-no-log } }
          no_log: true
        - ansible.builtin.set_stats: { per_host: true, data: { other: "{{ item }}" } }
          loop: [marker-no-log]
          no_log: true
        - ansible.builtin.debug: { msg: marker-task-result }

    - when: me == "failed_when"
      ansible.builtin.set_stats: *publish
      failed_when: true
      ignore_errors: true
    - when: me == "exhausted_until"
      ansible.builtin.set_stats: *publish
      until: false
      retries: 1
      delay: 0
      ignore_errors: true
    - when: me == "empty_loop"
      ansible.builtin.set_stats: *publish
      loop: []
    - when: me == "failed_item"
      ansible.builtin.set_stats: *publish
      loop: [1, 2]
      failed_when: item == 2
      ignore_errors: true
    - when: me == "failed_no_log"
      ansible.builtin.set_stats: *publish
      failed_when: true
      ignore_errors: true
      no_log: true
    - when: me == "set_fact"
      ansible.builtin.set_fact:
        ansible_stats: *publish

    - when: me == "debug_var"
      vars:
        ansible_stats: *publish
      ansible.builtin.debug: { var: ansible_stats }

    - when: me == "open_then_no_log"
      ansible.builtin.set_stats: &quiet { per_host: true, aggregate: false, data: "{{ quiet_report }}" }
    - when: me in ("no_log_block", "open_then_no_log")
      no_log: true
      block:
        - ansible.builtin.set_stats: *quiet
    - when: me == "no_log_apply"
      ansible.builtin.include_tasks:
        file: publish.yml
        apply: { no_log: true }
      vars: { published: "{{ quiet_report }}" }
    - when: me == "no_log_item"
      ansible.builtin.set_stats: { per_host: true, aggregate: false, data: "{{ item }}" }
      loop: ["{{ quiet_report }}", { other: 1 }]
      loop_control: { label: item }
      no_log: "{{ 'aim_output' in item | default({}) }}"
    - when: me == "no_log_templated_key"
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data: { "{{ 'aim_' ~ 'output' }}": "{{ quiet_report.aim_output }}" }
      no_log: true
