shared:
  - &services
    services:
      - {name: NTDS, state: started, start_mode: auto}
      - {name: Spüler, state: stopped, start_mode: delayed, win32_exitcode: 1067}
  - &patching {check_mode: false, reboot: false, reboot_delay_minutes: 0}
  - &preflight {step: preflight, probe: {marker: {stat: {exists: false}}}}
  - &mount {mount: /, device: null, filesystem_type: xfs, total_bytes: 4294967296, used_bytes: 1, available_bytes: 1}
  - &overfull {filesystems: [{<<: *mount, used_bytes: 4294967297}]}
  - &declaration {protocol: aim_output_v1, schema: filesystem_usage_v1, scope: per_host, required: true, sensitivity: safe}
  - &reports
    protocol: aim_operation_result_v1
    schema: filesystem_usage_v1
    scope: per_host
    required: true
    complete: true
    check_mode: false
    hosts: {web1: {schema: filesystem_usage_v1, status: available, data: *overfull, error: null}}
    global: null

cases:
  - {name: capabilities, call: normalize, args: [host_capabilities_v1, "", {json: {services: *services}}], expect: '"is_dc":true'}
  - name: filesystems
    call: normalize
    args:
      - filesystem_usage_v1
      - ""
      - json:
          mounts: [{mount: /données, device: /dev/sda1, fstype: ext4, size_total: 9007199254740991, size_available: 4294967296}]
          df: {stdout: "Filesystem Type 1-blocks Used Available Capacity Mounted on\n/dev/sdb xfs 8589934592 5 7 1% /my disk\n"}
  - name: service starts
    call: normalize
    args:
      - service_start_summary_v1
      - ""
      - json: {check_mode: false, before: *services, after: *services, starts: {results: [{item: Spüler, failed: true}]}}
  - name: packages
    call: normalize
    expect: '"updated_count":1'
    args:
      - patch_summary_v1
      - ""
      - json:
          <<: *patching
          platform: debian
          steps: [*preflight, {<<: *preflight, step: install, result: {changed: true}}]
          packages_before: {stdout: "installed curl 1.0 amd64\ninstalled old 1 all\n"}
          packages_after: {stdout: "installed curl 1.1 amd64\ninstalled new 2 i386\n"}
  - name: a failed Windows update
    call: normalize
    expect: "2149842967"
    args:
      - patch_summary_v1
      - ""
      - json:
          <<: *patching
          platform: windows
          steps:
            - *preflight
            - step: install
              result: {failed: true, updates: {a: {id: a, title: Update, kb: ["5001"], installed: false, failure_hresult_code: -2145124329}}}
  - name: event logs
    call: normalize
    args:
      - event_log_export_v1
      - ""
      - json:
          {check_mode: false, max_age_days: 36500, channels: [System], directory: 'C:\logs', stamp: "1",
           exports: {results: [{rc: 0, item: {channel: System}}]}}
  - name: cleanup
    call: normalize
    args:
      - managed_cleanup_preview_v1
      - ""
      - json: {check_mode: true, names: [a.ps1], before: {results: [{item: a.ps1, stat: {exists: true, isreg: true}}]}}
  - name: a Checkmk configuration with a password
    call: normalize
    expect: REDACTED
    args:
      - checkmk_user_config_v1
      - ""
      - json:
          path: /etc/check_mk.user.yml
          stat: {stat: {exists: true, isreg: true, size: 42}}
          slurp: {content: Z2xvYmFsOgogIHBvcnQ6IDY1NTYKICBwYXNzcGhyYXNlOiBodW50ZXIyCg==}
  - name: input that no module gives
    call: normalize
    expect: ^-
    args: [{each: [checkmk_agent_state_v1, checkmk_agent_config_v1, filesystem_usage]}, "", {json: {services: *services}}]

  - {name: a result, call: audit, args: [{json: *reports}], expect: '"host":"web1"'}
  - {name: a report, call: auditReport, args: [filesystem_usage_v1, '{"checkMode":true}', {json: *overfull}], expect: '"findings":\[\{'}
  - name: verifying and auditing
    call: contract.audit
    args: [{json: {<<: *declaration, data_schema: {additionalProperties: true}}}, "", {json: *reports}]
    expect: '"consistent":true.*"findings":\[\{'
