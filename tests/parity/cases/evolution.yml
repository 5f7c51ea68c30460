shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &summary {files: tests/scenarios/schemas/host_summary_v1.yml}
  - &schemas
    each:
      - *summary
      - "{}"
      - "type: boolean"
      - "enum: [true, false, 0.1, é, {a: [1]}]"
      - "{type: integer, minimum: -4294967296, maximum: 9007199254740991}"
      - "{type: number, minimum: 1.0e-7, maximum: 0.3}"
      - "{type: [string, array], maxLength: 3, maxItems: 4294967296, items: {additionalProperties: true}}"
      - "{description: '*/ é', additionalProperties: true, required: [a/b], properties: {role: {type: string}}}"

cases:
  - {name: two schemas, call: schema.diff, args: [*schemas, *schemas]}
  - {name: an expected schema, call: contract.expect, args: [*contract, *schemas], expect: '"match"'}
  - {name: a stale digest, call: contract.expect, args: [*contract, *summary, "sha256:0"], expect: schema_changed}
