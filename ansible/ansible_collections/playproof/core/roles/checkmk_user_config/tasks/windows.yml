- name: Inspect the file
  ansible.windows.win_stat:
    path: "{{ checkmk_user_config_path }}"
    get_checksum: false
  register: checkmk_user_config_stat

- name: Decide whether it may be read
  ansible.builtin.set_fact:
    checkmk_user_config_plan: "{{ checkmk_user_config_input | playproof.core.normalize('checkmk_user_config_v1', plan=true) }}"

- name: Read the file
  ansible.windows.slurp:
    src: "{{ checkmk_user_config_path }}"
  when: checkmk_user_config_plan.read
  register: checkmk_user_config_slurp
  no_log: true
  failed_when: false # no_log would hide the cause, so the normalizer reports it.
