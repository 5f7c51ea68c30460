- name: Prepare
  hosts: all,!untouched
  gather_facts: false
  tasks:
    - ansible.builtin.debug:

- name: Roll out
  hosts: early1,early2,broken,bystander,later_batch,untouched
  serial: 2
  max_fail_percentage: 10
  gather_facts: false
  tasks:
    - ansible.builtin.fail:
      when: inventory_hostname == "broken"

- name: Follow up
  hosts: later_play
  gather_facts: false
  tasks:
    - ansible.builtin.debug:
