# With private_role_vars, a role that imports these tasks cannot see this role's defaults.
- name: Name the file
  ansible.builtin.set_fact:
    checkmk_user_config_file: "{{ checkmk_user_config_path }}"

- name: Read on Linux
  ansible.builtin.include_tasks: linux.yml
  when: ansible_facts.os_family != 'Windows'

- name: Read on Windows
  ansible.builtin.include_tasks: windows.yml
  when: ansible_facts.os_family == 'Windows'
