- name: Query the service manager
  ansible.builtin.service_facts:
  register: host_capabilities_services
