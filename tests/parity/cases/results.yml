shared:
  - &schema {type: object, required: [cpu_count], properties: {cpu_count: {type: integer}, note: {type: string}}}
  - &declaration {protocol: aim_output_v1, schema: summary_v1, scope: per_host, required: false, sensitivity: safe}
  - &contract {json: {<<: *declaration, data_schema: *schema}}
  - &available {schema: summary_v1, status: available, data: {cpu_count: 4, note: größer 😀}, error: null}
  - &missing {schema: summary_v1, status: missing, data: null, error: {code: operation_result_missing, message: None.}}
  - &reports
    protocol: aim_operation_result_v1
    schema: summary_v1
    scope: per_host
    required: false
    complete: false
    check_mode: false
    hosts: {"10": *available, "9": *missing, "é": *available}
    global: null
  - &target
    outcome: changed
    failed_task: null
    counters: {ok: 2, changed: 1, unreachable: 0, failed: 0, skipped: 0, rescued: 0, ignored: 0}
  - &run
    version: "1.0"
    operation: summary
    revision: null
    schema_digest: null
    source: callback
    evidence: reconciled
    status: succeeded
    stage: null
    exit_code: 0
    check_mode: false
    meta: {job: "7"}
    targets: {protocol: target_outcome_summary_v1, basis: events, hosts: {"10": *target, "9": *target, "é": *target}}
    operation_result: *reports
    diagnostics: []
  - &consistent {each: [{json: *run}, {json: *reports}]}
  - &inconsistent
    each:
      - json: {<<: *run, exit_code: 2}
      - json: {<<: *run, exit_code: 4294967296}
      - json: {<<: *run, version: "2.0"}
      - json: {<<: *run, operation_result: {<<: *reports, hosts: {other: *missing}}}
      - json: {<<: *reports, complete: true}
      - json: {<<: *reports, hosts: {a: {<<: *missing, data: {}}, b: {<<: *available, data: {cpu_count: "4"}}}}
      - "[]"
      - '{"version":'

cases:
  - {name: a contract, call: contract.json, args: [*contract], expect: schema_digest}
  - name: a PreparedRun
    call: contract.json
    args: [{json: {operation: summary, revision: "sha256:0", sources: [], result_contract: {<<: *declaration, data_schema: *schema}}}]
  - name: contracts that do not compile
    call: contract.json
    expect: ^-
    args:
      - each:
          - json: *declaration
          - json: {<<: *declaration, data_schema: *schema, schema_digest: "sha256:0"}
          - json: {<<: *declaration, data_schema: *schema, max_bytes_per_host: 4294967300}
          - json: {<<: *declaration, data_schema: *schema, scope: everywhere}

  - {name: consistent, call: contract.verify, args: [*contract, "", *consistent], expect: '"consistent":true'}
  - {name: inconsistent, call: contract.verify, args: [*contract, "", *inconsistent], expect: '"consistent":false'}
  - {name: a secret, call: contract.verify, args: [*contract, '["😀"]', *consistent], expect: '"consistent":false'}
  - {name: consistent with a schema, call: schema.verify, args: [{json: *schema}, "", *consistent], expect: '"consistent":true'}
  - {name: inconsistent with a schema, call: schema.verify, args: [{json: *schema}, "", *inconsistent], expect: '"consistent":false'}
  - {name: reading, call: read, args: [{each: [*contract, ""]}, "", {json: *run}]}
  - {name: reading what is inconsistent, call: read, args: [*contract, "", *inconsistent], expect: ^-}
  - {name: no recording, call: contract.reconcile, args: [*contract, "", "", {json: *run}], expect: not_a_recording}
