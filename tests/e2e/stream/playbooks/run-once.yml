- name: Publish once for a batch
  hosts: open1,open2
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.import_tasks: publish.yml
      run_once: true

- name: Publish once for a batch, under no_log
  hosts: quiet1,quiet2
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.import_tasks: publish.yml
      vars: { published: "{{ quiet_report }}" }
      run_once: true
      no_log: true

- name: Publish freely
  hosts: free1,free2
  strategy: free
  gather_facts: false
  vars_files: [vars.yml]
  tasks:
    - ansible.builtin.import_tasks: publish.yml
