# service_facts cannot tell a finished one-shot unit from a dead daemon, nor whether a failed unit is enabled.
- name: Observe the services
  ansible.builtin.command:
    argv: "{{ service_start_query }}"
  register: service_start_before
  check_mode: false
  changed_when: false

- name: Start the eligible services
  ansible.builtin.systemd:
    name: "{{ item }}"
    state: started
  loop: "{{ service_start_plan.start }}"
  register: service_start_starts
  ignore_errors: true
  ignore_unreachable: true

- name: Observe the services again
  ansible.builtin.command:
    argv: "{{ service_start_query }}"
  register: service_start_after
  check_mode: false
  changed_when: false
  ignore_errors: true
  ignore_unreachable: true
