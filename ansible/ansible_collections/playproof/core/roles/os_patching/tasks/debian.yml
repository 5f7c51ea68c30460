- name: Query the package database
  ansible.builtin.command:
    argv: [dpkg-query, --show, '--showformat=${db:Status-Status} ${Package} ${Version} ${Architecture}\n']
  register: os_patching_packages_before
  check_mode: false
  changed_when: false

- name: Take the first step
  ansible.builtin.include_tasks: debian_step.yml

- name: Query the package database again
  ansible.builtin.command:
    argv: [dpkg-query, --show, '--showformat=${db:Status-Status} ${Package} ${Version} ${Architecture}\n']
  register: os_patching_packages_after
  check_mode: false
  changed_when: false
  ignore_errors: true
  ignore_unreachable: true
