# Mount points to report, such as /var or C:\. When empty, every operational one is reported.
filesystem_usage_mounts: []
