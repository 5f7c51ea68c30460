- name: Make a host
  hosts: localhost
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.add_host: { name: added, groups: new }
    - ansible.builtin.import_tasks: publish.yml

- name: Report
  hosts: web1,new
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.import_tasks: publish.yml
