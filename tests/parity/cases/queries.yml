# In the result, web1 reports {role: web, healthy: true, cpu_count: 4}, and the reports of web2 and web3 are missing.
shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &fleet {inputs: [{files: tests/compat/result-1.0.json}], options: {contract: *contract}}
  - &missing [{host: web2, item: null, reason: report_missing}, {host: web3, item: null, reason: report_missing}]
  - &log
    inputs:
      - |
        PLAY RECAP ***
        a : ok=2 changed=1 unreachable=0 failed=0 skipped=0 rescued=0 ignored=0
        b : ok=1 changed=0 unreachable=0 failed=1 skipped=0 rescued=0 ignored=0
        é : ok=0 changed=0 unreachable=1 failed=0 skipped=0 rescued=0 ignored=0

cases:
  - name: arithmetic as in Python
    call: query
    request:
      fleet: *fleet
      options:
        select:
          - cpu_count / 10 + 0.2
          - -7 // cpu_count
          - -7 % cpu_count
          - (cpu_count + 6.5) | round
          - (cpu_count / 3) | round(3, 'ceil')
          - cpu_count * 1073741824
          - cpu_count * 2251799813685247
          - cpu_count / 1.0e+22
          - "'1.5 TB' | human_to_bytes"
          - cpu_count / 0
    expect:
      rows: [{host: web1, values: [0.6000000000000001, -2, 1, 10, 1.334, 4294967296, 9007199254740988, 4.0e-22, 1649267441664, null]}]
      unknown: *missing
  - name: texts, lists and versions
    call: query
    request:
      fleet: *fleet
      options:
        select:
          - (role + 'É😀') | length
          - ('ÉЖ' + role) | lower
          - "[role, 'Z', 'é'] | max"
          - "[cpu_count, 1, 9][-1]"
          - role.startswith('w') and not role.endswith('x')
          - "'1.10' is version('1.9', '>')"
          - "'big' if cpu_count > 4 else 'small'"
    expect: {rows: [{values: [5, éжweb, é, 9, true, true, small]}]}
  - name: unknown spreads as in SQL
    call: query
    request:
      fleet: *fleet
      options:
        select: [inventory_hostname]
        where: {each: [false and healthy, true or healthy, not healthy, cpu_count // 0 > 1, "role | default('web') == 'web'"]}
    expectEach:
      - {matched: 0, unknown: []}
      - {matched: 3, unknown: []}
      - {matched: 0, unknown: *missing}
      - {matched: 0, unknown: [{host: web1, reason: division_by_zero}, {host: web2}, {host: web3}]}
      - {matched: 1, unknown: *missing}
  - name: a log, sorted and cut
    call: query
    request: {fleet: *log, options: {where: "host.outcome != 'changed'", sort: inventory_hostname, descending: true, limit: 1}}
    expect: {tested: 3, matched: 2, columns: [host.outcome], rows: [{host: é, values: [unreachable]}], unknown: []}
  - name: a mistake's place counts characters
    call: query
    request: {fleet: *fleet, options: {where: "'😀é' == role or rol"}}
    expect: '^-.*"not_in_enum".*"column":1\b'
  - name: a mistake after wide characters
    call: query
    request: {fleet: *fleet, options: {where: "'😀é' == comment or rol"}}
    expect: '^-.*"unknown_name".*"column":20\b'
  - name: at the limits, and past them
    call: query
    request:
      fleet: *log
      options:
        where:
          each:
            - {repeat: [["true", 1], [" ", 4092]]}
            - {repeat: [["true", 1], [" ", 4093]]}
            - {repeat: [["(", 1000], ["true", 1], [")", 1000]]}
            - {repeat: [["not ", 1000], ["true", 1]]}
    expectEach: [{matched: 3}, {refused: invalid_expression}, {refused: invalid_expression}, {refused: invalid_expression}]
  - name: the names of a report
    call: expressionNames
    request: {fleet: *fleet}
    expect: '^\+\[\{"name":"role","type":"a text","description":null,"values":\["web","db"\]\}.*"host\.report_status".*"report\.load"'
  - name: the names of a log
    call: expressionNames
    request: {fleet: *log}
    expect:
      - {name: host.outcome}
      - {name: host.cause}
      - {name: host.impact}
      - {name: host.report_status}
      - {name: inventory_hostname, type: a text, values: []}
      - {name: group_names, type: a list}
  - name: allowances, conditions and checks that apply to nothing
    call: triage
    request:
      fleet: *fleet
      options:
        checks: |
          - {name: Strict, that: healthy}
          - {name: Lenient, that: healthy, allow_unknown: 67%}
          - {name: Nearly, that: healthy, allow_unknown: 66%}
          - {name: One, when: inventory_hostname == 'web1', that: [healthy, cpu_count > 4], allow: 1}
          - {name: No host, when: inventory_hostname == 'db1', that: healthy}
          - {name: No run, schema: other_v1, that: anything}
    expect:
      checks:
        - {passed: false, kept: [web1], failed: [], unknown: *missing}
        - {passed: true}
        - {passed: false}
        - {passed: true, kept: [], failed: [{host: web1, values: {healthy: true, cpu_count: 4}}], unknown: []}
        - {passed: false, kept: [], failed: [], unknown: []}
        - {passed: false, kept: [], failed: [], unknown: []}
  - name: checks files with a mistake
    call: triage
    request: {fleet: *fleet, options: {checks: {each: ["[]", "- {name: a}", "- {name: a, that: (}", "- {name: a, that: helthy}", "- {name: a, that: healthy, allow: some}"]}}}
    expectEach: [{refused: invalid_check}, {refused: invalid_check}, {refused: invalid_expression}, {refused: unknown_name}, {refused: invalid_check}]
  - name: checks in reports
    call: report
    request: {fleet: *log, options: {format: {each: [junit, markdown, prometheus]}, failIf: ["host.outcome == 'unreachable'"]}}
    expectEach:
      - 'message="2 passed, 1 failed, 0 unknown\."'
      - 2 passed, 1 failed, 0 unknown
      - 'playproof_check_hosts\{check="[^"]+",result="failed"\} 1\n'
