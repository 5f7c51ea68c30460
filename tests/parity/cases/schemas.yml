shared:
  - &summary {files: tests/scenarios/schemas/host_summary_v1.yml}
  - &open '{"additionalProperties": true}'
  - &valid {valid: true, diagnostics: []}
  - &invalid {valid: false}

cases:
  - name: capabilities
    call: capabilities
    expect:
      progress_protocol: play_task_host_v1
      targets_protocol: target_outcome_summary_v1
      operation_results:
        publisher_protocol: aim_output_v1
        result_protocol: aim_operation_result_v1
        scopes: [per_host, global]
        limits: {max_depth: 20, max_nodes: 200000, max_bytes_per_host: 1048576, max_bytes_per_run: 16777216}

  - {name: the bundled schemas, call: showSchema, request: {schema: {files: schemas/*.yml}}, expect: {type: object, additionalProperties: false}}
  - name: schemas as people save them
    call: showSchema
    request:
      schema:
        each:
          - *summary
          - "\uFEFFtype: [string, null]\r\nmaxLength: 3  # short\r\n"
          - "properties:\n  a: &a {type: integer}\n  b: {<<: *a, minimum: 1}\n  10: *a\n  yes: {enum: [yes, No, ~, 1.5]}"
          - "description: \"a\\_b\\N\\U0001F600\"\nenum: [0x10, 010, 1_000, 0.1, 1.0e-7, '1']"
          - "description: >\n  größer\n\n  名前\nitems: {}"
    expectEach:
      - {required: [role, healthy, cpu_count], properties: {load: {type: [number, "null"]}}}
      - {type: [string, "null"], maxLength: 3}
      - properties: {b: {type: integer, minimum: 1}, "10": {type: integer}, "yes": {enum: [true, false, null, 1.5]}}
      - {description: "a\u00a0b\u0085😀", enum: [16, 8, 1000, 0.1, 1.0e-7, "1"]}
      - {description: "größer\n名前\n", items: {}}
  - name: a member that YAML reads as a boolean
    call: schemaWarnings
    request: {schema: {each: ["type: string\nenum: [yes, maybe]", *summary]}}
    expectEach: [[{code: unquoted_member, line: 2}], []]
  # The second is the SHA-256 of RFC 8785's form, in which keys are sorted by UTF-16 units and -0 is 0.
  - name: digests
    call: schemaDigest
    request:
      schema:
        each:
          - *summary
          - '{"enum": [{"\ud83d\ude00": 1, "\uffff": 2, "a": 1e-7}, 123456789012345.6, -0, 5e-324]}'
    expectEach:
      - text: sha256:ca93b8ef05fd689e677f13a79c6a3359db5c4b905c48e5cb806b5276ac580d60
      - text: sha256:9956c4cc67f77c8ea735f6f209c25d8e7fbf13f4c5f9acd53f91cc6a033b28c9
  - name: schemas that do not compile
    call: compileSchema
    expect: ^-
    request:
      source:
        each:
          - ""
          - ","
          - "type: strnig"
          - "pattern: a+"
          - "type: object\ntype: array"
          - "type: string\n---\ntype: array"
          - "items: &a {items: *a}"
          - "properties:\n\tname: {}"
          - "properties: {db_password: {type: string}}"
          - "{required: [a], minimum: 2, maximum: 1}"
          - "maximum: .nan"
          - "maxItems: -1"
          - hex: fffe7b007d00
          - repeat: [["items: {", 3000], ["}", 3000]]

  - name: a valid report
    call: validate
    expect: *valid
    request:
      schema: *summary
      options: {secrets: {each: [null, [absent]]}}
      data:
        each:
          - '{"role":"web","healthy":true,"cpu_count":4,"load":0.25,"services":["nginx","größer 😀"]}'
          - "\uFEFF{\r\n\t\"cpu_count\": 1.0e1, \"healthy\": false, \"r\\u006fle\": \"d\\u0062\", \"load\": null }"
  - name: an invalid report
    call: validate
    expect: *invalid
    request:
      schema: *summary
      data:
        each:
          - '{"role":"mail","healthy":1,"cpu_count":0,"laod":1}'
          - '{"role":"web","role":"db"}'
          - '{"role":"web","healthy":true,"cpu_count":4294967297}'
          - '{"role":"web","healthy":true,"cpu_count":1.0000001}'
          - repeat: [['{"services":[', 1], ["1,", 150], ["1]}", 1]]
  - name: counts past 32 bits
    call: validate
    expect: *valid
    request: {schema: '{"maxItems": 4294967296, "maxLength": 4294967297}', data: {each: ["[1, 2]", '"abc"']}}
  - name: malformed text
    call: validate
    expect: malformed_json
    request:
      schema: *open
      data:
        each: ["", "[1,]", "01", "NaN", '"\ud800"', "1 2", "\"\t\"", {hex: "22eda08022"}, {hex: "22c08022"}, {hex: "3100"}]
  - name: secrets
    call: validate
    expect: *invalid
    request:
      schema: *open
      options: {secrets: [hunter2, é]}
      data:
        each: ['{"a":"x hunt\u0065r2 y"}', '{"caf\u00e9":1}', '{"a":{"apiKey":"k"}}']
  - name: at each limit
    call: validate
    expect: *valid
    request:
      schema: *open
      data:
        each:
          - "[9007199254740991, -9007199254740991, 1e-400]"
          - repeat: [["[", 20], ["]", 20]]
          - repeat: [['"', 1], ["😀", 8192], ['"', 1]]
          - repeat: [["[", 1], ["0,", 19999], ["0]", 1]]
  - name: past each limit
    call: validate
    expect: *invalid
    request:
      schema: *open
      data:
        each:
          - "9007199254740992"
          - "-1e400"
          - repeat: [["[", 21], ["]", 21]]
          - repeat: [["[", 100000]]
          - repeat: [['"', 1], ["😀", 8193], ['"', 1]]
          - repeat: [["[", 1], ["0,", 20000], ["0]", 1]]
