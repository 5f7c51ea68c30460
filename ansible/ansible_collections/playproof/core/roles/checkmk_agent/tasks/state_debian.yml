- name: Install the package
  ansible.builtin.apt:
    deb: "{{ checkmk_agent_package }}"
  when: checkmk_agent_package | length > 0
  register: checkmk_agent_install
  ignore_errors: true
  ignore_unreachable: true

- name: Query the installed version
  ansible.builtin.command:
    argv: [dpkg-query, --show, '--showformat=${db:Status-Status} ${Package} ${Version} ${Architecture}\n']
  register: checkmk_agent_packages
  check_mode: false
  changed_when: false

- name: Query the services
  ansible.builtin.service_facts:
  register: checkmk_agent_services
