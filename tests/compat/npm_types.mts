// Names every type that the npm package 0.1.0 exports, and gives and takes values as its users do.
import type * as P from "playproof";
import { load, PlayproofError } from "playproof";
import { FilesystemUsageV1 } from "playproof/schemas";

export type Released = [
  [P.Audit, P.AvailableEntry<number>, P.Catalog, P.Change, P.Comparison, P.Compatibility, P.Contract, P.Counters],
  [P.Diagnostic, P.Entry<number>, P.EntryErrorCode, P.EntryStatus, P.Evidence, P.ExpectedSchema<number>],
  [P.FieldChange, P.Gate, P.HostChange<null>, P.ImportOptions, P.Input, P.JsonType, P.JsonValue, P.LoadOptions],
  [P.Operation, P.OperationListing, P.OperationResult<number>, P.Outcome, P.Playproof, P.ReadOptions<number>],
  [P.Reading<number>, P.ReplayOptions, P.ReportOptions, P.ReportProblem, P.ResultContract, P.RunResult<number>],
  [P.RunStatus, P.Runs, P.Schema, P.SchemaDiff, P.SchemaDocument, P.SchemaMatch, P.Scope, P.SecretsOption, P.Source],
  [P.Stage, P.Standing, P.Target, P.Targets, P.TaskLocation, P.Triage, P.TriageGroup, P.TriageOptions, P.TriageRun],
  [P.UnavailableEntry, P.Validation, P.Verification, P.WasmSource],
];

/** Users make values of these types too, so a new member must be optional, and a code may be any string. */
const diagnostic: P.Diagnostic = { code: "our_own", path: null, help: "Ours." };
export const error: Error = new PlayproofError([diagnostic]);
export const target: P.Target = { outcome: "failed", failed_task: { name: "a", file: null, line: 1 }, counters: null };

export async function use(text: string, bytes: Uint8Array, secrets: readonly string[]): Promise<unknown[]> {
  const pp: P.Playproof = await load({ wasm: bytes });
  const catalog: P.Catalog = pp.catalog(text, { "a.yml": bytes });
  const contract: P.Contract = catalog.operationOf(bytes).contract ?? pp.contract(text);
  const options: P.ImportOptions = { contract, catalog, secrets, operation: "a", exitCode: 0, meta: { a: "b" } };

  const reading = contract.read(bytes, { secrets, expected: FilesystemUsageV1 });
  const entry = reading.ok ? reading.result.operation_result?.hosts.web1 : undefined;
  const rows: FilesystemUsageV1["filesystems"] = entry?.status === "available" ? entry.data.filesystems : [];
  const runs: P.RunResult<number>[] = [
    ...pp.import<number>([bytes, text], options),
    contract.reconcile<number>(bytes, { secrets, exitCode: 0 }),
    catalog.reconcile<number>(text),
  ];
  return [
    rows,
    pp.read(bytes, { secrets }) satisfies P.Reading,
    contract.schema.validate(1, { secrets }) satisfies P.Validation,
    contract.schema.verify(bytes) satisfies P.Verification,
    contract.verify(bytes, { secrets, audit: true }) satisfies P.Verification & P.Audit,
    contract.toJSON() satisfies P.ResultContract,
    catalog.toJSON().operations satisfies P.OperationListing[],
    pp.diff(contract.schema, pp.schema(contract.schema.toJSON())) satisfies P.SchemaDiff,
    pp.triage(runs, { ...options, allow: secrets, expect: secrets, expectHosts: secrets }) satisfies P.Triage,
    pp.compare(runs, runs, options) satisfies P.Comparison,
    pp.report(runs, { ...options, format: "csv", schema: contract.schema, hosts: secrets, rows: "a" }) satisfies string,
    pp.limitList(secrets) satisfies string,
    pp.normalize<FilesystemUsageV1>("filesystem_usage_v1", {}, { secrets }).filesystems,
    [pp.audit(bytes), pp.auditReport("a", {}, { checkMode: null })] satisfies P.Audit[],
  ];
}
