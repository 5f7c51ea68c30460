- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: service_start_summary supports systemd and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows' or ansible_facts.service_mgr == 'systemd')

- name: Start services on Linux
  ansible.builtin.include_tasks: linux.yml
  when: ansible_facts.os_family != 'Windows'

- name: Start services on Windows
  ansible.builtin.include_tasks: windows.yml
  when: ansible_facts.os_family == 'Windows'

- name: Normalize the observations
  ansible.builtin.set_fact:
    service_start_report: "{{ service_start_input | playproof.core.normalize('service_start_summary_v1') }}"
