// From a file's bytes to runs, each with the library's verdict on it.
import type { OperationResult, Playproof, RunResult } from "playproof";
import { isRecord } from "../data/columns";
import type { Check } from "../data/model";
import { decode } from "./files";
import { problemsOf } from "./problems";
import type { Rule, Rules } from "./rules";

export interface Run {
  file: string;
  /** The result's JSON, for further calls on the library. */
  json: Uint8Array | string;
  check: Check;
  /** Null for a bare `operation_result`. Both are null when the library could not read the result. */
  result: RunResult | null;
  reports: OperationResult | null;
  /** What the reports are known to follow. */
  rule: Rule | undefined;
}

type Document = Record<string, unknown>;

const textOrNull = (value: unknown) => (typeof value === "string" ? value : null);

/** A file that is one result is verified as it stands, so that an inconsistent one gets a verdict and not a refusal. */
function parseResult(text: string): Document | null {
  try {
    const value: unknown = JSON.parse(text);
    if (!isRecord(value)) return null;
    return "operation_result" in value || value.protocol === "aim_operation_result_v1" ? value : null;
  } catch {
    return null;
  }
}

function checkWith(rule: Rule, json: Run["json"]): Check {
  const { consistent, diagnostics } = (rule.contract ?? rule.schema).verify(json);
  const changed = diagnostics.some(({ code }) => code === "schema_changed");
  const state = consistent ? "consistent" : changed ? "schema_changed" : "inconsistent";
  return { state, against: rule.origin, diagnostics };
}

function judge(pp: Playproof, rules: Rules, file: string, document: Document, json: Run["json"]): Run {
  const isBare = !("operation_result" in document);
  const claimed = isBare ? document : document.operation_result;
  const label = isRecord(claimed) ? textOrNull(claimed.schema) : null;
  const claim = { operation: textOrNull(document.operation), digest: textOrNull(document.schema_digest) };
  const rule = label === null ? undefined : rules.choose({ label, ...claim });
  const check: Check = rule ? checkWith(rule, json) : { state: "unchecked", against: null, diagnostics: [] };
  const unread = { file, json, check, result: null, reports: null, rule: undefined };
  if (check.state === "consistent") {
    return {
      ...unread,
      rule,
      result: isBare ? null : (document as unknown as RunResult),
      reports: claimed as OperationResult,
    };
  }
  if (isBare) return unread;

  // Outcomes can still be shown when only the reports' schema is in doubt.
  const reading = pp.read(json);
  if (!reading.ok) return { ...unread, check: { ...check, state: "inconsistent", diagnostics: reading.diagnostics } };
  const reports = reading.result.operation_result;
  return { ...unread, check: reports ? check : { ...check, state: "consistent" }, result: reading.result, reports };
}

/** A recording reads only under the contract that it was made with. */
function replay(pp: Playproof, rules: Rules, bytes: Uint8Array): RunResult[] {
  const contracts = rules.all.filter(({ contract, operation }) => contract && !operation);
  const attempts = [
    ...contracts.map(({ contract }) => ({ contract })),
    ...rules.catalogs.map((catalog) => ({ catalog })),
  ];
  const failures: unknown[] = [];
  for (const options of attempts) {
    try {
      return pp.import(bytes, options);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}

function importRuns(pp: Playproof, rules: Rules, bytes: Uint8Array, text: string): RunResult[] {
  let runs: RunResult[];
  try {
    runs = pp.import(bytes);
  } catch (error) {
    if (problemsOf(error)[0]?.code === "contract_needed") return replay(pp, rules, bytes);
    throw error;
  }
  // Events give reports only under a contract: the one whose label they mention.
  const mayHoldReports = runs.some((run) => run.evidence !== "counters" && !run.operation_result);
  const rule = mayHoldReports ? rules.all.find(({ label }) => label && text.includes(`"${label}"`)) : undefined;
  return rule ? pp.import(bytes, { contract: rule.contract, operation: rule.operation ?? undefined }) : runs;
}

export function readRuns(pp: Playproof, rules: Rules, file: string, bytes: Uint8Array): Run[] {
  const text = decode(bytes);
  const document = parseResult(text);
  if (document) return [judge(pp, rules, file, document, bytes)];
  return importRuns(pp, rules, bytes, text).map((run) => judge(pp, rules, file, { ...run }, JSON.stringify(run)));
}
