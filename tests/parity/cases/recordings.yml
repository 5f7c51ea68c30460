shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &recording {files: tests/compat/run-1.0.recording}
  - &stream {files: tests/compat/run-1.0.stream}
  - &catalog
    source: {files: tests/compat/project/catalog.yml}
    schemas: {host_summary_v1.yml: {files: tests/compat/project/schemas/host_summary_v1.yml}}
  - &available {operation_result: {hosts: {web1: {status: available}}}}
  - &withheld {operation_result: {hosts: {web1: {status: withheld}}}}

cases:
  - name: a recording
    call: reconcile
    request: {recording: *recording, options: {each: [{contract: *contract}, {catalog: *catalog}]}}
    expect: *available
  - name: a late secret
    call: reconcile
    request: {recording: *stream, options: {contract: *contract, exitCode: 0, secrets: [nginx]}}
    expect: *withheld
  - name: an operation
    call: operationOf
    request: {catalog: *catalog, result: {files: tests/compat/result-1.0.json}}
    expect: {text: host_summary}
  - name: progress
    call: feedCollector
    request: {collector: {contract: *contract}, bytes: *stream}
    expect: '^\+\[\{"protocol":"play_task_host_v1".*"play_started".*"task_started".*"host_result"'
  - name: a live run
    call: finishCollector
    request:
      collector: {contract: *contract, options: {operation: live, secrets: {each: [null, [nginx]]}}, feed: [*stream]}
      options: {exitCode: 0}
    expectEach: [{<<: *available, operation: live, revision: null, status: succeeded}, *withheld]
  - name: a live run that sent nothing
    call: finishCollector
    request: {collector: {contract: *contract, options: {plays: [[web1]]}}, options: {cancelled: true}}
    expect: {status: cancelled, operation_result: {hosts: {web1: {status: indeterminate}}}}
