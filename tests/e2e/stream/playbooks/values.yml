# Each host is named after what is special about its report.
- name: Publish values of every type
  hosts: all
  gather_facts: false
  vars:
    vaulted: !vault |
      $ANSIBLE_VAULT;1.1;AES256
      37656538376566343564333537623734313266626533376133313133373733623737623330306363
      6639663136613531396238663164636438353361353932620a313632666436616562663162613939
      32633733663538383833393661616233646530336563633435333631353331383335353065646133
      3738333362376632380a313734633633343061616234613661633531383861393832346635363337
      3531
    labels: &labels { protocol: aim_output_v1, schema: host_summary_v1 }
    base: &base { role: web, healthy: true, cpu_count: 4 }
    envelopes:
      whole_float: { <<: *labels, data: { <<: *base, cpu_count: 4.0 } }
      vault: { <<: *labels, data: { <<: *base, comment: "{{ vaulted }}" } }
      control_characters: { <<: *labels, data: { <<: *base, comment: "a\nb\r\t\0\u2028 " } }
      masked: { <<: *labels, data: { <<: *base, comment: "a $REDACTED$ b" } }
      integer_key: { <<: *labels, data: { <<: *base, 1: one } }
      huge_integer: { <<: *labels, data: { <<: *base, load: 123456789012345678901234567890 } }
      wrong_label: { <<: *labels, schema: host_notes_v1, data: *base }
      extra_member: { <<: *labels, data: *base, marker-key: 1 }
      no_envelope: *base
      nothing: null
  tasks:
    - when: inventory_hostname in envelopes
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data: { aim_output: "{{ envelopes[inventory_hostname] }}" }
    - when: inventory_hostname == "date"
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data: { aim_output: { <<: *labels, data: { <<: *base, comment: 2024-01-31 } } }
    - when: inventory_hostname == "omitted"
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data: { aim_output: { <<: *labels, data: { <<: *base, comment: "{{ omit }}" } } }
    - when: inventory_hostname == "surrogate"
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data: { aim_output: { <<: *labels, data: { <<: *base, comment: "{{ '/w==' | b64decode }}" } } }
    - when: inventory_hostname == "vast"
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data: { aim_output: { <<: *labels, data: { <<: *base, comment: "{{ 'x' * 5000000 }}" } } }
