event_log_export_channels: [Application, System]
event_log_export_max_age_days: 7
# A folder on the host. Exports stay there.
event_log_export_directory: C:\ProgramData\playproof\event-logs
