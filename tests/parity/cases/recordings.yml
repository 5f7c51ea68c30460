shared:
  - &contract {files: tests/compat/contract-1.0.json}
  - &recording {files: tests/compat/run-1.0.recording}
  - &catalog
    parts:
      - files: tests/scenarios/catalog.yml
      - host_notes_v1.yml
      - files: tests/scenarios/schemas/host_notes_v1.yml
      - host_summary_v1.yml
      - files: tests/scenarios/schemas/host_summary_v1.yml
      - release_summary_v1.yml
      - files: tests/scenarios/schemas/release_summary_v1.yml

cases:
  - {name: a recording, call: contract.reconcile, args: [*contract, "", "", *recording], expect: '"available"'}
  - {name: a late secret, call: contract.reconcile, args: [*contract, '["web"]', "", *recording], expect: '"withheld"'}
  - name: labels of a wrong type
    call: contract.reconcile
    args: [*contract, "", {each: ['{"exitCode":"0"}', '{"exitCode":4294967296}', '{"meta":{"a":1}}']}, *recording]
    expect: invalid_argument
  - {name: a catalog, call: catalog.json, args: [*catalog], expect: release_summary}
  - {name: a catalog without its schemas, call: catalog.json, args: [{parts: [{files: catalog.yml}]}], expect: not given}
  - {name: an operation, call: catalog.operationOf, args: [*catalog, {files: tests/compat/result-1.0.json}], expect: host_summary}
  - {name: a recording by its catalog, call: catalog.reconcile, args: [*catalog, "", "", *recording], expect: '"available"'}
