operations:
  host_summary:
    description: What each host does.
    playbook: site.yml
    result:
      protocol: aim_output_v1
      schema: host_summary_v1
      scope: per_host
      required: true
      sensitivity: safe
      max_bytes_per_host: 8192
      schema_file: host_summary_v1.yml
