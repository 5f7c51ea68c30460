- name: Query the package database
  ansible.builtin.package_facts:
    manager: rpm
  register: os_patching_packages_before

- name: Take the first step
  ansible.builtin.include_tasks: redhat_step.yml

- name: Query the package database again
  ansible.builtin.package_facts:
    manager: rpm
  register: os_patching_packages_after
  ignore_errors: true
  ignore_unreachable: true
