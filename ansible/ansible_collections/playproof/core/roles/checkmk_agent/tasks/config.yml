- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: checkmk_agent_config supports Linux and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family == 'Windows' or ansible_facts.system == 'Linux')

- name: Check the options
  ansible.builtin.import_tasks: options.yml

- name: Deploy the configuration
  ansible.builtin.import_tasks: deploy.yml

- name: Normalize the observations
  ansible.builtin.set_fact:
    checkmk_agent_report: "{{ checkmk_agent_input | playproof.core.normalize('checkmk_agent_config_v1') }}"
    checkmk_agent_failed: "{{ checkmk_agent_failures | length > 0 }}"
