- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: managed_cleanup_preview supports Linux and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows' or ansible_facts.system == 'Linux')

- name: Refuse names without a folder
  ansible.builtin.fail:
    msg: Set managed_cleanup_directory to the folder that holds managed_cleanup_names.
  when: managed_cleanup_names | length > 0 and not managed_cleanup_directory

- name: Clean up on Linux
  ansible.builtin.include_tasks: linux.yml
  when: ansible_facts.os_family != 'Windows'

- name: Clean up on Windows
  ansible.builtin.include_tasks: windows.yml
  when: ansible_facts.os_family == 'Windows'

- name: Normalize the observations
  ansible.builtin.set_fact:
    managed_cleanup_report: "{{ managed_cleanup_input | playproof.core.normalize('managed_cleanup_preview_v1') }}"
