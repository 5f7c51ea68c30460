# Each host is named after what happens to it.
- name: Meet {{ 'marker' ~ '-templated' }}
  hosts: all
  gather_facts: false
  vars:
    me: "{{ inventory_hostname }}"
  tasks:
    - name: Lose the link
      when: me in ("rebooted", "undefined_argument")
      ansible.builtin.ping:
      vars: { ansible_connection: offline }
      ignore_unreachable: true
    - when: me in ("rebooted", "delegate_offline", "dropped")
      ansible.builtin.command: "true"
    - when: me == "undefined_argument"
      ansible.builtin.command: "{{ undefined_variable }}"
      ignore_errors: true
    - when: me in ("delegate_offline", "worked_elsewhere")
      ansible.builtin.command: "true"
      delegate_to: localhost
      vars: { ansible_connection: "{{ 'offline' if me == 'delegate_offline' else 'local' }}" }
      ignore_unreachable: true
    - name: Connect to {{ 'marker' ~ '-templated' }}
      when: me in ("worked_elsewhere", "dropped")
      ansible.builtin.ping:
      vars: { ansible_connection: offline }
      ignore_errors: true
    - when: me == "polled"
      ansible.builtin.command: sleep 1.5
      async: 60
      poll: 1

    - when: me == "failed_thrice"
      block:
        - name: Fail and be rescued
          ansible.builtin.fail:
      rescue:
        - ansible.builtin.debug:
    - when: me == "failed_thrice"
      block:
        - name: Fail for good
          ansible.builtin.fail:
      always:
        - name: Fail while tidying up
          ansible.builtin.fail:
