shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &summary {files: tests/scenarios/schemas/host_summary_v1.yml}
  - &any "{}"
  - &flag "type: boolean"
  - &members "enum: [true, false, 0.1, é]"
  - &whole "{type: integer, minimum: -4294967296, maximum: 9007199254740991}"
  - &small "{type: number, minimum: 1.0e-7, maximum: 0.3}"
  - &short "{type: [string, array], maxLength: 3, maxItems: 4294967296, items: {additionalProperties: true}}"
  - &open "{description: '*/ é', additionalProperties: true, required: [a/b], properties: {role: {type: string}}}"
  - &schemas {each: [*summary, *any, *flag, *members, *whole, *small, *short, *open]}
  - &same {backward: {compatible: true}, forward: {compatible: true}, changes: []}
  - &wider {backward: {compatible: true}, forward: {compatible: false}}
  - &fewer {backward: {compatible: false}, forward: {compatible: true}}
  - &other {backward: {compatible: false}, forward: {compatible: false}}

cases:
  # A row is an earlier schema, and a column a later one. Without `type`, a schema takes every scalar, and objects
  # are closed unless it says otherwise.
  - name: two schemas
    call: diff
    request: {before: {schema: *schemas}, after: {schema: *schemas}}
    expectEach: [
      *same,  *other, *other, *other, *other, *other, *other, *other,
      *other, *same,  *fewer, *fewer, *fewer, *fewer, *other, *other,
      *other, *wider, *same,  *wider, *other, *other, *other, *wider,
      *other, *wider, *fewer, *same,  *other, *other, *other, *wider,
      *other, *wider, *other, *other, *same,  *other, *other, *wider,
      *other, *wider, *other, *other, *other, *same,  *other, *wider,
      *other, *other, *other, *other, *other, *other, *same,  *other,
      *other, *other, *fewer, *fewer, *fewer, *fewer, *other, *same,
      ]
  - name: an expected schema
    call: checkExpected
    request: {contract: *contract, expected: {each: [*summary, "additionalProperties: true", *any, *open]}}
    expectEach: [{match: same}, {match: compatible}, {match: breaking}, {match: breaking}]
  - name: a stale digest
    call: checkExpected
    request: {contract: *contract, expected: *summary, digest: "sha256:0"}
    expect: {refused: schema_changed}
