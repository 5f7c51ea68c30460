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
  - name: capabilities
    call: normalize
    request: {schemaName: host_capabilities_v1, moduleOutput: {json: {services: *services}}}
    expect: {is_dc: true, is_dhcp_server: false}
  - name: filesystems
    call: normalize
    expect:
      filesystems:
        - {mount: /données, filesystem_type: ext4, total_bytes: 9007199254740991, available_bytes: 4294967296}
        - {mount: /my disk, device: /dev/sdb, filesystem_type: xfs, total_bytes: 8589934592, used_bytes: 5, available_bytes: 7}
    request:
      schemaName: filesystem_usage_v1
      moduleOutput:
        json:
          mounts: [{mount: /données, device: /dev/sda1, fstype: ext4, size_total: 9007199254740991, size_available: 4294967296}]
          df: {stdout: "Filesystem Type 1-blocks Used Available Capacity Mounted on\n/dev/sdb xfs 8589934592 5 7 1% /my disk\n"}
  - name: service starts
    call: normalize
    expect:
      {mode: apply, initially_stopped: [Spüler], eligible: [Spüler], attempted: [Spüler], newly_running: [],
       still_stopped: [Spüler], started_count: 0, failed_to_start: [{name: Spüler}]}
    request:
      schemaName: service_start_summary_v1
      moduleOutput:
        json: {check_mode: false, before: *services, after: *services, starts: {results: [{item: Spüler, failed: true}]}}
  - name: packages
    call: normalize
    expect: '"updated_count":1'
    request:
      schemaName: patch_summary_v1
      moduleOutput:
        json:
          <<: *patching
          platform: debian
          steps: [*preflight, {<<: *preflight, step: install, result: {changed: true}}]
          packages_before: {stdout: "installed curl 1.0 amd64\ninstalled old 1 all\n"}
          packages_after: {stdout: "installed curl 1.1 amd64\ninstalled new 2 i386\n"}
  - name: a failed Windows update
    call: normalize
    expect: "2149842967"
    request:
      schemaName: patch_summary_v1
      moduleOutput:
        json:
          <<: *patching
          platform: windows
          steps:
            - *preflight
            - step: install
              result: {failed: true, updates: {a: {id: a, title: Update, kb: ["5001"], installed: false, failure_hresult_code: -2145124329}}}
  - name: event logs
    call: normalize
    expect: {mode: apply, channels: [System], max_age_days: 36500, exported_paths: ['C:\logs\System-1.evtx']}
    request:
      schemaName: event_log_export_v1
      moduleOutput:
        json:
          {check_mode: false, max_age_days: 36500, channels: [System], directory: 'C:\logs', stamp: "1",
           exports: {results: [{rc: 0, item: {channel: System}}]}}
  - name: cleanup
    call: normalize
    expect: {mode: check, candidates: [a.ps1], deleted: []}
    request:
      schemaName: managed_cleanup_preview_v1
      moduleOutput:
        json: {check_mode: true, names: [a.ps1], before: {results: [{item: a.ps1, stat: {exists: true, isreg: true}}]}}
  - name: a Checkmk configuration with a password
    call: normalize
    expect: REDACTED
    request:
      schemaName: checkmk_user_config_v1
      moduleOutput:
        json:
          path: /etc/check_mk.user.yml
          stat: {stat: {exists: true, isreg: true, size: 42}}
          slurp: {content: Z2xvYmFsOgogIHBvcnQ6IDY1NTYKICBwYXNzcGhyYXNlOiBodW50ZXIyCg==}
  - name: input that no module gives
    call: normalize
    expect: ^-
    request:
      schemaName: {each: [checkmk_agent_state_v1, checkmk_agent_config_v1, filesystem_usage]}
      moduleOutput: {json: {services: *services}}
  - name: the first step of patching
    call: normalize
    request: {schemaName: patch_summary_v1, moduleOutput: {json: {<<: *patching, platform: debian, steps: []}}, options: {plan: true}}
    expect: {step: preflight}

  - {name: a result, call: auditResult, request: {result: {json: *reports}}, expect: {audited: 1, findings: [{host: web1}]}}
  - name: a checked run
    call: auditRun
    request:
      run:
        index: 0
        admission:
          inputs: [{json: *reports}]
          options: {contract: {json: {<<: *declaration, data_schema: {additionalProperties: true}}}}
    expect: {audited: 1, findings: [{host: web1}]}
  - name: a report
    call: auditReport
    request: {schemaName: filesystem_usage_v1, data: {json: *overfull}, options: {checkMode: true}}
    expect: {audited: 1, findings: [{}]}
  - name: verifying and auditing
    call: verifyAndAudit
    request: {contract: {json: {<<: *declaration, data_schema: {additionalProperties: true}}}, result: {json: *reports}}
    expect: {consistent: true, audited: 1, findings: [{host: web1}]}
  - name: no audit of a result that is not accepted
    call: verifyAndAudit
    request:
      contract: {json: {<<: *declaration, data_schema: {additionalProperties: true}}}
      result: {json: *reports}
      options: {acceptance: {call: compileAcceptance, request: {signers: {files: tests/compat/signers-1.1}}}}
    expect: {consistent: true, accepted: false, audited: 0, findings: []}
