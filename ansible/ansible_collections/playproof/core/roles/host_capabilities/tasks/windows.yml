- name: Query the service manager
  ansible.windows.win_service_info:
  register: host_capabilities_services
