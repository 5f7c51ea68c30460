# Each host meets one fate, which its name tells.
- name: Roll out
  hosts: all
  gather_facts: false
  vars: {token: hunter2-planted}
  tasks:
    - name: Stop app
      command: "true"
      when: inventory_hostname in ['good', 'broken', 'away']
    - name: Install release
      shell: "echo 'ERROR! not Ansible speaking'; echo damaged >&2; exit 3"
      when: inventory_hostname == 'broken'
    - name: Read files
      slurp: {src: "{{ item }}"}
      loop: [/absent/one, /absent/two]
      when: inventory_hostname == 'looped'
    - name: Log in with {{ token }}
      command: "false"
      no_log: true
      when: inventory_hostname == 'secret'
    - name: Greet
      debug: {msg: "{{ misspelt }}"}
      when: inventory_hostname == 'typo'
    - name: Probe cache
      fail: {msg: no cache}
      ignore_errors: true
      when: inventory_hostname == 'mended'
    - when: inventory_hostname == 'mended'
      block:
        - name: Try migration
          assert: {that: false}
      rescue:
        - name: Skip migration
          debug: {msg: skipped}
