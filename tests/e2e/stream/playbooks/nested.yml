- name: Start another Ansible
  hosts: all
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.command: ansible-playbook -i inner, {{ playbook_dir | quote }}/plain.yml
    - ansible.builtin.import_tasks: publish.yml
