- name: Write the managed sections
  ansible.windows.win_copy:
    content: "{{ checkmk_agent_edit.content }}"
    dest: "{{ checkmk_user_config_file }}"
  when: checkmk_agent_sections | length > 0 and checkmk_agent_must_write
  register: checkmk_agent_write
  no_log: true
  diff: false
  ignore_errors: true
  ignore_unreachable: true

- name: Look for each managed file
  ansible.windows.win_stat:
    path: "{{ item.dest }}"
    get_checksum: false
  loop: "{{ checkmk_agent_files }}"
  register: checkmk_agent_existing
  ignore_errors: true
  ignore_unreachable: true

- name: Copy configuration files and checks
  ansible.windows.win_copy:
    src: "{{ item.src }}"
    dest: "{{ item.dest }}"
  loop: "{{ checkmk_agent_files }}"
  register: checkmk_agent_copies
  diff: false
  ignore_errors: true
  ignore_unreachable: true
