host_capabilities_input:
  services: "{{ host_capabilities_services }}"
