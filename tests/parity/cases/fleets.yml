shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &result {files: tests/compat/result-1.0.json}
  - &logs {each: [{files: tests/logs/*.log}, {files: tests/scenarios/*/captures/*.log}]}
  - &events {files: tests/scenarios/*/captures/*.jsonl}
  - &happy {files: tests/scenarios/happy-path/captures/runner-events.jsonl}

cases:
  - {name: console logs, call: import, args: [{each: ["", *contract]}, "", "", "", *logs], expect: '"source":"console"'}
  - {name: events, call: import, args: [*contract, "", {each: ["", '["web"]']}, "", *events], expect: '"source":"(runner|posix_json)"'}
  - name: posix.json, of which one is empty
    call: import
    args: [*contract, "", "", '{"exitCode":0,"operation":"summary","meta":{"job":"7"}}', {files: tests/scenarios/*/captures/posix.json}]
    expect: posix_json|empty_input
  - {name: results and recordings, call: import, args: [*contract, "", "", "", *result, {files: tests/compat/run-1.0.recording}]}
  - {name: nothing that is known, call: import, args: ["", "", "", "", {each: [hello, "{}", ""]}], expect: ^-}
  - {name: triage of logs, call: triage, args: ["", "", "", "", *logs]}
  - {name: triage of a retry, call: triage, args: [*contract, "", "", "", *result, *happy], expect: '"repeated":\["web1"'}
  - name: gates
    call: triage
    args:
      - ""
      - ""
      - ""
      - each:
          - json: {allow: [unreachable=33.4%, failed=1, missing=2], expect: [hosts=3]}
          - json: {expectHosts: [web1, web9]}
      - *result
  - {name: a gate that cannot be read, call: triage, args: ["", "", "", {json: {allow: [failed=many]}}, *result], expect: invalid_gate}
  - {name: limit lists, call: limitList, args: [{each: [{json: {hosts: []}}, {json: {hosts: [web1, "a*", "!b", "é,x"]}}]}]}
