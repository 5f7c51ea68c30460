- name: Publish
  ansible.builtin.set_stats: { per_host: true, aggregate: false, data: "{{ published | default(report) }}" }
