- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: host_capabilities supports Linux and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows' or ansible_facts.system == 'Linux')

- name: List services on Linux
  ansible.builtin.include_tasks: linux.yml
  when: ansible_facts.os_family != 'Windows'

- name: List services on Windows
  ansible.builtin.include_tasks: windows.yml
  when: ansible_facts.os_family == 'Windows'

- name: Normalize the observations
  ansible.builtin.set_fact:
    host_capabilities_report: "{{ host_capabilities_input | playproof.core.normalize('host_capabilities_v1') }}"
