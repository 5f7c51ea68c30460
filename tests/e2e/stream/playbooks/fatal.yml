- name: Survive a failure that is rescued
  hosts: rescued,spared
  any_errors_fatal: true
  gather_facts: false
  tasks:
    - block:
        - ansible.builtin.fail:
          when: inventory_hostname == "rescued"
      rescue:
        - ansible.builtin.debug:
    - ansible.builtin.debug:

- name: Stay under the threshold
  hosts: tolerated,healthy
  max_fail_percentage: 60
  gather_facts: false
  tasks:
    - ansible.builtin.fail:
      when: inventory_hostname == "tolerated"
    - ansible.builtin.debug:

- name: Lose a host where that is fatal
  hosts: offline,bystander
  gather_facts: false
  tasks:
    - ansible.builtin.ping:
      vars: { ansible_connection: "{{ 'offline' if inventory_hostname == 'offline' else 'local' }}" }
      any_errors_fatal: true
    - ansible.builtin.debug:
