shared:
  - &summary {files: tests/scenarios/schemas/host_summary_v1.yml}
  - &open '{"additionalProperties": true}'
  - &valid '"valid":true'
  - &invalid '"valid":false'

cases:
  - {name: capabilities, call: capabilities}

  - name: schemas as people save them
    call: schema.json
    args:
      - each:
          - *summary
          - files: schemas/*.yml
          - "\uFEFFtype: [string, null]\r\nmaxLength: 3  # short\r\n"
          - "properties:\n  a: &a {type: integer}\n  b: {<<: *a, minimum: 1}\n  10: *a\n  yes: {enum: [yes, No, ~, 1.5]}"
          - "description: \"a\\_b\\N\\U0001F600\"\nenum: [0x10, 1e3, 1_000, 0.1, 1.0e-7, '1']"
          - "description: >\n  größer\n\n  名前\nitems: {}"
  - name: digests
    call: schema.digest
    args:
      - each:
          - files: schemas/*.yml
          - '{"enum": [{"\ud83d\ude00": 1, "\uffff": 2, "a": 1e-7}, 123456789012345.6, -0, 5e-324]}'
  - name: schemas that do not compile
    call: schema.digest
    expect: ^-
    args:
      - each:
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
    call: schema.validate
    expect: *valid
    args:
      - *summary
      - each: ["", '["absent"]']
      - each:
          - '{"role":"web","healthy":true,"cpu_count":4,"load":0.25,"services":["nginx","größer 😀"]}'
          - "\uFEFF{\r\n\t\"cpu_count\": 1.0e1, \"healthy\": false, \"r\\u006fle\": \"d\\u0062\", \"load\": null }"
  - name: an invalid report
    call: schema.validate
    expect: *invalid
    args:
      - *summary
      - ""
      - each:
          - '{"role":"mail","healthy":1,"cpu_count":0,"laod":1}'
          - '{"role":"web","role":"db"}'
          - '{"role":"web","healthy":true,"cpu_count":4294967297}'
          - '{"role":"web","healthy":true,"cpu_count":1.0000001}'
          - repeat: [['{"services":[', 1], ["1,", 150], ["1]}", 1]]
  - name: counts past 32 bits
    call: schema.validate
    expect: *valid
    args: ['{"maxItems": 4294967296, "maxLength": 4294967297}', "", {each: ["[1, 2]", '"abc"']}]
  - name: malformed text
    call: schema.validate
    expect: malformed_json
    args:
      - *open
      - ""
      - each: ["", "[1,]", "01", "NaN", '"\ud800"', "1 2", "\"\t\"", {hex: "22eda08022"}, {hex: "22c08022"}, {hex: "3100"}]
  - name: secrets
    call: schema.validate
    expect: *invalid
    args:
      - *open
      - '["hunter2", "é"]'
      - each: ['{"a":"x hunt\u0065r2 y"}', '{"caf\u00e9":1}', '{"a":{"apiKey":"k"}}']
  - {name: secrets of a wrong type, call: schema.validate, args: [*open, "[1]", "1"], expect: invalid_argument}
  - name: at each limit
    call: schema.validate
    expect: *valid
    args:
      - *open
      - ""
      - each:
          - "[9007199254740991, -9007199254740991, 1e-400]"
          - repeat: [["[", 20], ["]", 20]]
          - repeat: [['"', 1], ["😀", 8192], ['"', 1]]
          - repeat: [["[", 1], ["0,", 19999], ["0]", 1]]
  - name: past each limit
    call: schema.validate
    expect: *invalid
    args:
      - *open
      - ""
      - each:
          - "9007199254740992"
          - "-1e400"
          - repeat: [["[", 21], ["]", 21]]
          - repeat: [["[", 100000]]
          - repeat: [['"', 1], ["😀", 8193], ['"', 1]]
          - repeat: [["[", 1], ["0,", 20000], ["0]", 1]]
