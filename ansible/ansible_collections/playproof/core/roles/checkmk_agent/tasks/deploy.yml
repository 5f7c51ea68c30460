- name: Read the present sections
  ansible.builtin.import_role:
    name: playproof.core.checkmk_user_config
    tasks_from: read
  when: checkmk_agent_sections | length > 0

# The edited text may hold secrets, so only this flag becomes a fact.
- name: Compare them with the managed sections
  ansible.builtin.set_fact:
    checkmk_agent_must_write: "{{ checkmk_agent_edit.write }}"
  when: checkmk_agent_sections | length > 0

- name: Deploy on Linux
  ansible.builtin.include_tasks: deploy_linux.yml
  when: ansible_facts.os_family != 'Windows'

- name: Deploy on Windows
  ansible.builtin.include_tasks: deploy_windows.yml
  when: ansible_facts.os_family == 'Windows'
