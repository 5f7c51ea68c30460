- name: Report
  hosts: all
  gather_facts: false
  tasks:
    - name: Publish
      ansible.builtin.set_stats:
        per_host: true
        aggregate: false
        data:
          aim_output:
            protocol: aim_output_v1
            schema: host_summary_v1
            data: {role: web, healthy: true, cpu_count: 4, services: [nginx, cron]}
