- name: Report
  hosts: "{{ pattern | default('all') }}"
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.import_tasks: publish.yml
