shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &result {files: tests/compat/result-1.0.json}
  - &recording {files: tests/compat/run-1.0.recording}
  - &logs {each: [{files: tests/logs/*.log}, {files: tests/scenarios/*/captures/*.log}]}
  - &events {files: tests/scenarios/*/captures/*.jsonl}
  - &happy {files: tests/scenarios/happy-path/captures/runner-events.jsonl}
  - &recap |
    PLAY RECAP ***
    a : ok=2 changed=1 unreachable=0 failed=0 skipped=0 rescued=0 ignored=0
    b : ok=1 changed=0 unreachable=0 failed=1 skipped=0 rescued=0 ignored=0
    c : ok=0 changed=0 unreachable=1 failed=0 skipped=0 rescued=0 ignored=0
  - &stored
    operation: host_summary
    status: failed
    exit_code: 4
    targets: {hosts: {web1: {outcome: rescued}, web2: {outcome: failed}, web3: {outcome: unreachable}}}
    operation_result: {hosts: {web1: {data: {role: web, healthy: true, cpu_count: 4}}, web2: {status: missing}}}

cases:
  - name: console logs
    call: showAdmission
    request: {admission: {inputs: [*logs], options: {contract: {each: [null, *contract]}}}}
    expect: '"source":"console"'
  - name: console logs with errors, causes and other dialects
    call: showAdmission
    request: {admission: {inputs: [{files: tests/logs/cases/*.log}]}}
    expect: '"source":"console"'
  - name: the last run of a log
    call: showAdmission
    request: {admission: {inputs: [{files: tests/logs/cases/later-playbook-hides-failure.log}], options: {last: true}}}
    expect: {runs: [{result: {plays: [Collect logs]}}]}
  - name: events
    call: takeResult
    request: {queue: {inputs: [*events], options: {contract: *contract, secrets: {each: [null, [web]]}}}}
    expect: '"source":"(runner|posix_json)"'
  - name: posix.json, of which one is empty
    call: takeResult
    request:
      queue:
        inputs: [{files: tests/scenarios/*/captures/posix.json}]
        options: {contract: *contract, exitCode: 0, operation: summary, meta: {job: "7"}}
    expect: posix_json|empty_input
  - name: results and recordings
    call: showAdmission
    request: {admission: {inputs: [*result, *recording], options: {contract: *contract}}}
    expect: {runs: [{check: consistent, holds: true, result: *stored}, {check: consistent, holds: true, result: *stored}]}
  - name: what each input is
    call: showAdmission
    request:
      admission:
        call: copyAdmission
        request:
          admission:
            inputs: {a.json: *result, b.json: *contract, site.yml: "- {hosts: all, tasks: []}", notes: hello, gone: null}
    expect:
      runs: [{input: a.json, check: consistent, data_checked: true, contract_origin: b.json}]
      inputs:
        - {kind: runs, used: true}
        - {kind: contract, used: true}
        - {kind: other, used: false}
        - {kind: unknown, used: false, reasons: [{code: unknown_format}]}
        - {used: false, reasons: [{code: unreadable_file}]}
  - name: one of two runs
    call: showAdmission
    request: {admission: {call: pickRuns, request: {runs: [{admission: {inputs: [*recap, *result]}, index: 1}]}}}
    expect: {runs: [{check: not_checked, contract: null, result: *stored}]}
  - name: a time for a log that has none
    call: takeResult
    request: {queue: {inputs: [*recap], options: {time: "2026-03-01T10:30:00+01:00", resultVersion: {each: ["1.1", "1.0"]}}}}
    expectEach: [{version: "1.1", started_at: "2026-03-01T09:30:00Z"}, {version: "1.0"}]
  - name: times
    call: parseTime
    request: {text: {each: ["2038-01-19T03:14:08.5Z", "2026-03-01 09:30"]}}
    expectEach: [{text: "2147483648500"}, {refused: invalid_argument}]
  - name: nothing that is known
    call: takeResult
    request: {queue: {inputs: [{each: [hello, ""]}]}}
    expectEach: [{refused: unknown_format}, {refused: empty_input}]

  - name: triage of logs
    call: triage
    request: {fleet: {inputs: [*logs]}}
    expect: '"source":"console","evidence":"counters"'
  - name: triage of a recap
    call: triage
    request: {fleet: {inputs: [*recap]}}
    expect:
      passed: false
      hosts: 3
      groups: [{outcome: failed, hosts: [b]}, {outcome: unreachable, hosts: [c]}, {outcome: changed, hosts: [a]}]
  - name: triage of a retry
    call: triage
    request: {fleet: {inputs: [*result, *happy], options: {contract: *contract}}}
    expect: {repeated: [web1, web2]}
  - name: by task, and by the plain rule
    call: triage
    request:
      fleet: {call: openFleet, request: {admission: {inputs: [*result, *result]}, options: {laterWins: true}}}
      options: {by: task}
    expect: {hosts: 3, by: {key: task}, standings: [&replaced {run: 1, others: [{run: 0, replaced: true}]}, *replaced, *replaced]}
  - name: gates
    call: triage
    request:
      fleet: {inputs: [*result]}
      options:
        each:
          - {allow: [unreachable=33.4%, failed=1, missing=2], expect: [hosts=3]}
          - {allow: [unreachable=33.3%, failed=1, missing=2]}
          - {expectHosts: [web1, web9]}
    expectEach: [{passed: true}, {passed: false}, {passed: false, absent: [web9]}]
  - name: a gate that cannot be read
    call: triage
    request: {fleet: {inputs: [*result]}, options: {allow: [failed=many]}}
    expect: {refused: invalid_gate}
  - name: a query
    call: query
    request:
      fleet: {inputs: [*result], options: {contract: *contract}}
      options: {where: "role | lower == 'web' and cpu_count is defined", select: [cpu_count / 3, (cpu_count / 32) | round(2), 0 - cpu_count // 3], limit: 5}
    expect:
      tested: 3
      rows: [{host: web1, item: null, values: [1.3333333333333333, 0.12, -1]}]
      unknown: [{host: web2, reason: report_missing}, {host: web3, reason: report_missing}]
  - name: a query with a mistake
    call: query
    request: {fleet: {inputs: [*result], options: {contract: *contract}}, options: {where: {each: [cpu_cont > 1, cpu_count > role, (]}}}
    expectEach: [{refused: unknown_name}, {refused: wrong_type}, {refused: invalid_expression}]
  - name: checks
    call: triage
    request:
      fleet: {inputs: [*result], options: {contract: *contract}}
      options: {checks: "- {name: Big, that: cpu_count > 4}", failIf: [not healthy]}
    expect:
      checks: [{name: Big, passed: false, failed: [{host: web1, values: {cpu_count: 4}}]}, {passed: false, kept: [web1]}]
  - name: metrics
    call: report
    request: {fleet: {inputs: [*result], options: {contract: *contract}}, options: {format: prometheus, select: [cpu_count]}}
    expect: 'playproof_report_value\{operation="host_summary",host="web1",select="cpu_count"\} 4\n$'
  - {name: chosen hosts, call: selectHosts, request: {fleet: {inputs: [*recap]}, words: [unreachable, failed]}, expect: [b, c]}
  - name: limit lists
    call: limitList
    request: {hosts: {each: [[], [web1, é], ["a*", "!b"]]}}
    expectEach: [{text: "!all\n"}, {text: "web1\né\n"}, '^\+(~[^\n]+\n){2}$']
  - name: run ids, which are the examples of SHA-256's standard
    call: runId
    request: {bytes: {each: ["", abc]}}
    expectEach:
      - {text: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855}
      - {text: ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad}
