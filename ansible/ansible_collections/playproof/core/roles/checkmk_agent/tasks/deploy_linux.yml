- name: Write the managed sections
  ansible.builtin.copy:
    content: "{{ checkmk_agent_edit.content }}"
    dest: "{{ checkmk_user_config_path }}"
    mode: "{{ checkmk_user_config_stat.stat.mode | default('0600') }}"
  when: checkmk_agent_sections | length > 0 and checkmk_agent_must_write
  register: checkmk_agent_write
  no_log: true
  diff: false
  ignore_errors: true
  ignore_unreachable: true

- name: Look for each managed file
  ansible.builtin.stat:
    path: "{{ item.dest }}"
    get_checksum: false
    get_mime: false
    get_attributes: false
  loop: "{{ checkmk_agent_files }}"
  register: checkmk_agent_existing
  ignore_errors: true
  ignore_unreachable: true

- name: Copy configuration files and checks
  ansible.builtin.copy:
    src: "{{ item.src }}"
    dest: "{{ item.dest }}"
    mode: "{{ '0755' if item.kind == 'check' else '0640' }}"
  loop: "{{ checkmk_agent_files }}"
  register: checkmk_agent_copies
  diff: false
  ignore_errors: true
  ignore_unreachable: true
