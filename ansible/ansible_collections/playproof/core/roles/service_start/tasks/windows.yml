- name: Observe the services
  ansible.windows.win_service_info:
  register: service_start_before

- name: Start the eligible services
  ansible.windows.win_service:
    name: "{{ item }}"
    state: started
  loop: "{{ service_start_plan.start }}"
  register: service_start_starts
  ignore_errors: true
  ignore_unreachable: true

- name: Observe the services again
  ansible.windows.win_service_info:
  register: service_start_after
  ignore_errors: true
  ignore_unreachable: true
