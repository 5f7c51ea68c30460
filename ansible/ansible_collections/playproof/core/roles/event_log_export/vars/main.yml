event_log_export_input:
  check_mode: "{{ ansible_check_mode }}"
  channels: "{{ event_log_export_channels }}"
  max_age_days: "{{ event_log_export_max_age_days }}"
  directory: "{{ event_log_export_directory }}"
  stamp: "{{ ansible_facts.date_time.iso8601_basic_short }}"
  exports: "{{ event_log_export_exports | default({}) }}"
