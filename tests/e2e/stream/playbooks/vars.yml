envelope: &envelope
  protocol: aim_output_v1
  schema: host_summary_v1
  data: { role: web, healthy: true, cpu_count: 4 }
report:
  aim_output: *envelope
quiet_report:
  aim_output:
    <<: *envelope
    data: { role: web, healthy: true, cpu_count: 4, comment: marker-no-log }
