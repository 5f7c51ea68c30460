shared:
  - &result {files: tests/compat/result-1.0.json}
  - &contract {files: tests/compat/contract-1.0.json}
  - &summary {files: tests/scenarios/schemas/host_summary_v1.yml}
  - &runs
    each:
      - *result
      - files: tests/scenarios/happy-path/captures/runner-events.jsonl
      - files: tests/scenarios/unicode/captures/runner-events.jsonl
      - files: tests/scenarios/no-log/captures/posix.jsonl
      - files: tests/logs/provisioner-two-runs.log
      - "PLAY RECAP ***\n=1+1 : ok=1 changed=0 unreachable=0 failed=1\n<b>|é&  : ok=0 changed=0 unreachable=1 failed=0\n"

cases:
  - {name: two runs, call: compare, args: [*contract, "", "", "", *runs, *runs]}
  - {name: two fleets, call: compare, args: [*contract, "", "", '{"earlier":2}', *runs, *result, *result]}
  - name: documents
    call: report
    args:
      - *contract
      - ""
      - ""
      - json: {format: csv}
      - each: ["", *summary]
      - *runs
  - name: chosen rows
    call: report
    args: ["", "", "", {json: {format: csv, hosts: [web3, web1], rows: services}}, *summary, *result]
  - {name: html, call: report, args: ["", "", "", '{"format":"html"}', "", *result], expect: invalid_argument}
