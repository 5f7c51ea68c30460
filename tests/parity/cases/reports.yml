shared:
  - &result {files: tests/compat/result-1.0.json}
  - &contract {files: tests/compat/contract-1.0.json}
  - &summary {files: tests/scenarios/schemas/host_summary_v1.yml}
  - &happy {files: tests/scenarios/happy-path/captures/runner-events.jsonl}
  - &odd "PLAY RECAP ***\n=1+1 : ok=1 changed=0 unreachable=0 failed=1\n<b>|é&  : ok=0 changed=0 unreachable=1 failed=0\n"
  - &named {contract: *contract}
  - &fleets
    options: *named
    inputs:
      - each:
          - *result
          - *happy
          - files: tests/scenarios/unicode/captures/runner-events.jsonl
          - files: tests/scenarios/no-log/captures/posix.jsonl
          - files: tests/logs/provisioner-two-runs.log
          - *odd
  - &same {same: true, added: [], removed: [], changed: []}
  - &differ {same: false}

cases:
  - name: two runs
    call: compare
    request: {before: *fleets, after: *fleets}
    expectEach: [
      *same,   *differ, *differ, *differ, *differ, *differ,
      *differ, *same,   *differ, *differ, *differ, *differ,
      *differ, *differ, *same,   *differ, *differ, *differ,
      *differ, *differ, *differ, *same,   *differ, *differ,
      *differ, *differ, *differ, *differ, *same,   *differ,
      *differ, *differ, *differ, *differ, *differ, *same,
      ]
  - name: a host that went, and two that did better
    call: compare
    request: {before: {inputs: [*result], options: *named}, after: {inputs: [*happy], options: *named}}
    expect:
      added: []
      removed: [{host: web3, before: {outcome: unreachable}, after: {outcome: null}}]
      changed:
        - {host: web1, before: {outcome: rescued}, after: {outcome: changed}}
        - {host: web2, before: {outcome: failed, report: missing}, after: {outcome: changed, report: available}, fields: []}
  - name: two fleets
    call: compare
    request: {before: {inputs: [*odd, *result]}, after: {inputs: [*result]}}
    expect: {same: false, added: [], removed: [{host: "<b>|é&"}, {host: =1+1}], changed: []}
  - name: CSV has a column for each property of the schema
    call: report
    request: {fleet: *fleets, options: {format: csv, schema: {each: [null, *summary]}}}
    expect: '^\+host,outcome,[^\r]*,role,healthy,cpu_count,load,comment,services\b.*\r\n.+\r\n'
  - name: columns
    call: columns
    request: {admission: {inputs: [*result], options: *named}}
    expect:
      - {name: role, kind: choice}
      - {name: healthy, kind: choice}
      - {name: cpu_count, path: [cpu_count], kind: number}
      - {name: load, kind: number, description: Null when it could not be measured.}
      - {name: comment, kind: text}
      - {name: services, kind: list, items: [{name: data, path: [], kind: text}]}
  - name: names stay text
    call: report
    request: {fleet: {inputs: [*odd]}, options: {format: {each: [csv, junit, markdown]}}}
    expectEach: ["\r\n'=1\\+1,failed,", '<testcase [^>]*name="&lt;b&gt;\|é&amp;"', '^(?![^]*[^\\`]<b>)[^]*é']
  - name: chosen rows
    call: report
    request: {fleet: {inputs: [*result]}, options: {format: csv, schema: *summary, hosts: [web3, web1], rows: services}}
    expect: '^\+host,[^\r]*\r\nweb3,unreachable,[^\r]*\r\nweb1,rescued,[^\r]*\r\n$'
  - name: html
    call: report
    request: {fleet: {inputs: [*result]}, options: {format: html}}
    expect: {refused: invalid_argument}
