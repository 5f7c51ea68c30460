- name: Trust the package's signing key
  ansible.builtin.rpm_key:
    key: "{{ checkmk_agent_package_key }}"
    state: present
  when: checkmk_agent_package | length > 0 and checkmk_agent_package_key | length > 0
  register: checkmk_agent_key_import
  ignore_errors: true
  ignore_unreachable: true

- name: Install the package
  ansible.builtin.package:
    name: "{{ checkmk_agent_package }}"
    state: present
  when: checkmk_agent_package | length > 0
  register: checkmk_agent_install
  ignore_errors: true
  ignore_unreachable: true

- name: Query the installed version
  ansible.builtin.package_facts:
    manager: rpm
  register: checkmk_agent_packages

- name: Query the services
  ansible.builtin.service_facts:
  register: checkmk_agent_services
