shared:
  - &schema {type: object, required: [cpu_count], properties: {cpu_count: {type: integer}, note: {type: string}}}
  - &declaration {protocol: aim_output_v1, schema: summary_v1, scope: per_host, required: false, sensitivity: safe}
  - &contract {json: {<<: *declaration, data_schema: *schema}}
  - &available {schema: summary_v1, status: available, data: {cpu_count: 4, note: größer 😀}, error: null}
  - &missing {schema: summary_v1, status: missing, data: null, error: {code: operation_result_missing, message: The run finished without publishing this report.}}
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
  - &shown {<<: *declaration, max_bytes_per_host: 1048576, data_schema: *schema}
  - &holds {consistent: true, complete: false, counts: {available: 2, missing: 1}, diagnostics: []}

cases:
  - {name: a view, call: showView, request: {view: &view {contract: *contract, result: *consistent}}, expect: {size: 3, complete: false}}
  - {name: a page of it, call: viewEntries, request: {view: *view, options: {offset: 1}}, expect: [["9", *missing], ["é", *available]]}
  - {name: an entry of it, call: viewEntry, request: {view: *view, host: "10"}, expect: *available}
  - {name: a column of it, call: viewColumn, request: {view: *view, field: cpu_count / 8}, expect: [0.5, null, 0.5]}
  - name: cells of it
    call: viewCells
    request: {view: *view, fields: [[note], [none]], options: {rows: {each: [null, [note]]}}}
    expectEach:
      - &cells {hosts: ["10", "9", "é"], counts: [1, null, 1], columns: [[größer 😀, größer 😀], [null, null]], absent: [[], [0, 1]]}
      - &no_cells {counts: [null, null, null], columns: [[], []], absent: [[], []]}
      - *cells
      - *no_cells
  - name: the view of a checked run
    call: viewEntries
    request:
      view: {call: viewRun, request: {run: {admission: &admitted {inputs: [*consistent], options: {contract: *contract}}, index: 0}}}
    expect: [["10", *available], ["9", *missing], ["é", *available]]
  - {name: no view of a run that is not there, call: viewRun, request: {run: {admission: *admitted, index: 1}}, expect: {refused: invalid_argument}}
  - name: a query of it
    call: queryView
    request: {view: *view, options: {where: cpu_count > 1, select: [note], limit: 1}}
    expect: {tested: 3, rows: [{host: "10", values: [größer 😀]}], unknown: [{host: "9", reason: report_missing}]}
  - {name: no view of an inconsistent result, call: openResult, request: {contract: *contract, result: *inconsistent}, expect: ^-}
  - name: a previous contract
    call: chooseContract
    request: {contract: {json: {<<: *declaration, data_schema: {type: array}}}, previous: [*contract], result: *consistent}
    expect: ^\+0$
  - {name: a contract, call: showContract, request: {contract: *contract}, expect: *shown}
  - {name: its schema, call: showSchema, request: {schema: {call: contractSchema, request: {contract: *contract}}}, expect: *schema}
  - name: a PreparedRun
    call: showContract
    request:
      contract: {json: {operation: summary, revision: "sha256:0", sources: [], result_contract: {<<: *declaration, data_schema: *schema}}}
    expect: *shown
  - name: contracts that do not compile
    call: compileContract
    request:
      source:
        each:
          - json: {<<: *declaration, data_schema: *schema, schema_digest: "sha256:0"}
          - json: *declaration
          - json: {<<: *declaration, data_schema: *schema, max_bytes_per_host: 4294967300}
          - json: {<<: *declaration, data_schema: *schema, scope: everywhere}
    expectEach: [{refused: schema_changed}, &invalid {refused: invalid_contract}, *invalid, *invalid]

  - {name: consistent, call: verifyByContract, request: {contract: *contract, result: *consistent}, expect: *holds}
  - {name: inconsistent, call: verifyByContract, request: {contract: *contract, result: *inconsistent}, expect: {consistent: false}}
  - name: a secret
    call: verifyByContract
    request: {contract: *contract, result: *consistent, options: {secrets: [😀]}}
    expect: {consistent: false}
  - {name: consistent with a schema, call: verifyBySchema, request: {schema: {json: *schema}, result: *consistent}, expect: *holds}
  - name: inconsistent with a schema
    call: verifyBySchema
    request: {schema: {json: *schema}, result: *inconsistent}
    expect: {consistent: false}
  - name: by intake's choice of contract
    call: verifyResults
    request: {results: *consistent, options: {contract: {each: [*contract, null]}}}
    expectEach: [[*holds], {refused: unknown_operation}, [*holds], {refused: unknown_operation}]
  - {name: reading, call: readByContract, request: {contract: *contract, result: {json: *run}, options: {secrets: {each: [null, [absent]]}}}, expect: *run}
  - {name: reading through intake, call: readStored, request: {result: {json: *run}, options: {contract: {each: [*contract, null]}}}, expect: *run}
  - {name: reading what is inconsistent, call: readByContract, request: {contract: *contract, result: *inconsistent}, expect: ^-}
  - {name: the same through intake, call: readStored, request: {result: *inconsistent, options: {contract: *contract}}, expect: ^-}
  - name: no recording
    call: reconcile
    request: {recording: {json: *run}, options: {contract: *contract}}
    expect: {refused: not_a_recording}
