- name: Refuse an unsupported platform
  ansible.builtin.fail:
    msg: checkmk_agent_state supports Debian, RedHat and Windows, and not this {{ ansible_facts.os_family }} host.
  when: not (ansible_facts.os_family in ['Debian', 'RedHat', 'Windows'])

- name: Check the options
  ansible.builtin.import_tasks: options.yml

- name: Install and observe on Debian
  ansible.builtin.include_tasks: state_debian.yml
  when: ansible_facts.os_family == 'Debian'

- name: Install and observe on RedHat
  ansible.builtin.include_tasks: state_redhat.yml
  when: ansible_facts.os_family == 'RedHat'

- name: Install and observe on Windows
  ansible.builtin.include_tasks: state_windows.yml
  when: ansible_facts.os_family == 'Windows'

- name: Deploy the configuration
  ansible.builtin.import_tasks: deploy.yml

- name: Normalize the observations
  ansible.builtin.set_fact:
    checkmk_agent_report: "{{ checkmk_agent_input | playproof.core.normalize('checkmk_agent_state_v1') }}"
    checkmk_agent_failed: "{{ checkmk_agent_failures | length > 0 }}"
