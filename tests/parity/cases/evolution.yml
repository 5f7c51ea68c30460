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
  - &catalogs
    each:
      - parts: ["operations: {a: {result: null}}"]
      - parts:
          - &catalog >-
            operations: {a: {result: {protocol: aim_output_v1, schema: a_v1, scope: per_host, required: true,
            sensitivity: safe, schema_file: a.yml}}}
          - a.yml
          - each: [*summary, "type: object"]

cases:
  - {name: two schemas, call: schema.diff, args: [*schemas, *schemas]}
  - {name: two catalogs, call: catalog.diff, args: [*catalogs, *catalogs]}
  - {name: an expected schema, call: contract.expect, args: [*contract, *schemas], expect: '"match"'}
  - {name: a stale digest, call: contract.expect, args: [*contract, *summary, "sha256:0"], expect: schema_changed}
  - {name: types, call: schema.types, args: [{each: [*schemas, {files: schemas/*.yml}]}, {each: [report_v1, "1 é"]}]}
  - {name: export, call: schema.export, args: [{each: [*schemas, {files: schemas/*.yml}]}]}
