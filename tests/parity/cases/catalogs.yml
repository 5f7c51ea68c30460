shared:
  - &declaration {protocol: aim_output_v1, schema: load_v1, scope: per_host, required: true, sensitivity: safe}
  - &source {json: {operations: {load: {playbook: site.yml, result: {<<: *declaration, schema_file: load_v1.yml}}}}}
  - &schema "{type: object, required: [größe], properties: {größe: {type: integer}}}"
  - &catalog {source: *source, schemas: {load_v1.yml: *schema}}
  - &stricter {source: *source, schemas: {load_v1.yml: "{type: object, required: [größe], properties: {größe: {type: integer, minimum: 0}}}"}}
  - &words "{type: object, properties: {größe: {type: string}}}"
  - &worded {source: *source, schemas: {load_v1.yml: *words}}
  - &checks |
    - {name: Größe, schema: load_v1, that: "report['größe'] > 1"}
    - {name: There, that: "report['größe'] is defined"}
    - {name: Typo, that: grose > 1}

cases:
  - name: a catalog
    call: showCatalog
    request: {catalog: *catalog}
    expect: {operations: [{name: load, description: null, playbook: site.yml, targets: null, result: *declaration}]}
  - {name: a catalog without its schemas, call: showCatalog, request: {catalog: {source: *source}}, expect: not given}
  - name: the bundled catalog
    call: showCatalog
    request: {catalog: {call: bundledCatalog}}
    expect: '"name":"filesystem_usage".*"schema":"filesystem_usage_v1"'
  - name: two catalogs
    call: diff
    request: {before: {catalog: *catalog}, after: {catalog: *stricter}}
    expect:
      backward: {compatible: false}
      forward: {compatible: true}
      changes: [{operation: load, path: /größe, breaks: backward}, {kind: schema_name_reused}]
      operations: [{name: load, announced: false}]
  - name: checks under a revision
    call: diff
    request:
      each:
        - {before: {catalog: *catalog}, after: {catalog: *worded}, options: {checks: *checks}}
        - {before: {schema: *schema}, after: {schema: *words}, options: {checks: *checks}}
    expect:
      checks:
        - {name: Größe, status: broken, diagnostics: [{code: wrong_type, line: 1}]}
        - {name: There, status: fits, diagnostics: []}
        - {name: Typo, status: unrelated, diagnostics: [{code: unknown_name, line: 3}]}
  - name: checks beside a catalog
    call: lint
    request: {project: {catalog.yml: *source, schemas/load_v1.yml: *schema, checks.yml: *checks}}
    expect: {ok: false, findings: [{rule: missing_file}, {file: checks.yml, line: 3, rule: unknown_name, operation: null}]}
  - name: a schema and a catalog
    call: diff
    request: {before: {schema: *schema}, after: {catalog: *catalog}}
    expect: {refused: invalid_argument}
  - name: types
    call: writeTypes
    request: {each: [{definition: {catalog: *catalog}}, {definition: {schema: *schema}, options: {name: load_v1}}]}
    expect: 'export (type|interface) LoadV1[^;]*größe"?: number[^]*export const LoadV1'
  - {name: types without a name, call: writeTypes, request: {definition: {schema: *schema}}, expect: {refused: invalid_argument}}
  - name: JSON Schema
    call: exportJsonSchema
    request: {definition: {each: [{schema: *schema}, {catalog: *catalog}]}}
    expectEach:
      - {$schema: "https://json-schema.org/draft/2020-12/schema", additionalProperties: false, required: [größe]}
      - {$defs: {load_v1: {additionalProperties: false, required: [größe]}}}
  - name: a JSON Schema is converted
    call: convertSchema
    request:
      source:
        json: {$defs: {a: {type: number, maximum: 1.0e+21, format: double}}, properties: {größe: {anyOf: [{$ref: "#/$defs/a"}, {type: "null"}]}}}
    expect:
      schema: {additionalProperties: true, properties: {größe: {type: [number, "null"], maximum: 1.0e+21}}}
      dropped: [{code: dropped_constraint, schema_path: /$defs/a/format}]
  - name: a JSON Schema that contains itself
    call: convertSchema
    request: {source: {json: {items: {$ref: "#"}}}}
    expect: {refused: inconvertible_schema}
  - name: a playbook that publishes nothing
    call: lint
    request: {project: {catalog.yml: *source, schemas/load_v1.yml: *schema, site.yml: "- {hosts: all, tasks: []}"}}
    expect: {ok: false, findings: [{file: catalog.yml, severity: error, rule: missing_publisher, operation: load}]}
