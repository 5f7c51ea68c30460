- name: Report, then end without statistics
  hosts: all
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.import_tasks: publish.yml
    - ansible.builtin.debug:
      changed_when: true
      notify: Nobody
