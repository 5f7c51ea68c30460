- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: checkmk_user_config supports Linux and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows' or ansible_facts.system == 'Linux')

- name: Read the configuration
  ansible.builtin.import_tasks: read.yml

- name: Normalize the observations
  ansible.builtin.set_fact:
    checkmk_user_config_report: "{{ checkmk_user_config_input | playproof.core.normalize('checkmk_user_config_v1') }}"
