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
