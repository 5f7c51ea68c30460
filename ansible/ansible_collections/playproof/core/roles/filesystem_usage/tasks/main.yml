- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: filesystem_usage supports Linux and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows' or ansible_facts.system == 'Linux')

- name: Measure on Linux
  ansible.builtin.include_tasks: linux.yml
  when: ansible_facts.os_family != 'Windows'

- name: Measure on Windows
  ansible.builtin.include_tasks: windows.yml
  when: ansible_facts.os_family == 'Windows'

- name: Normalize the observations
  ansible.builtin.set_fact:
    filesystem_usage_report: "{{ filesystem_usage_input | playproof.core.normalize('filesystem_usage_v1') }}"
