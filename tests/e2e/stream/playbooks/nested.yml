- name: Start another Ansible
  hosts: all
  gather_subset: ["!all", "!min"]
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.command: ansible-playbook -i inner, {{ playbook_dir | quote }}/plain.yml
      notify: Tidy up
    - ansible.builtin.import_tasks: publish.yml
  handlers:
    - name: Tidy up
      ansible.builtin.debug:
