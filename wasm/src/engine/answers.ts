import type { Acceptance, Signers } from "../types/acceptance.js";
import type { Conversion, Lint, OperationListing } from "../types/authoring.js";
import type { Capabilities } from "../types/capabilities.js";
import type { JsonValue, ResultContract, SchemaDocument, Validation, Verification } from "../types/checking.js";
import type { Column } from "../types/columns.js";
import type { Comparison } from "../types/comparison.js";
import type { Diagnostic } from "../types/diagnostic.js";
import type { CatalogDiff, SchemaDiff, SchemaMatch } from "../types/evolution.js";
import type { Admission } from "../types/intake.js";
import type { Audit } from "../types/operations.js";
import type { ProgressEvent } from "../types/progress.js";
import type { ExpressionName, QueryAnswer } from "../types/query.js";
import type { Entry, RunResult, RunStatus } from "../types/run-result.js";
import type { Triage } from "../types/triage.js";

/** What each call's JSON holds. The parity tests compile the core's real answers against these types. */
export interface Answers {
  showSchema: SchemaDocument;
  schemaWarnings: Diagnostic[];
  showContract: ResultContract;
  validate: Validation;
  verifyBySchema: Verification;
  verifyByContract: Verification;
  readByContract: RunResult;
  checkExpected: { match: SchemaMatch; diagnostics: Diagnostic[] };

  chooseContract: number | null;
  showView: { size: number; complete: boolean; status: RunStatus | null };
  viewEntries: [string, Entry][];
  viewEntry: Entry | null;
  viewCells: { hosts: string[]; counts: (number | null)[]; columns: JsonValue[][]; absent: number[][] };
  queryView: QueryAnswer;

  showCatalog: { operations: OperationListing[] };
  diff: SchemaDiff | CatalogDiff;
  exportJsonSchema: Record<string, JsonValue>;
  convertSchema: Conversion;
  lint: Lint;

  capabilities: Capabilities;
  normalize: JsonValue;
  auditResult: Audit;
  auditReport: Audit;
  auditRun: Audit;
  verifyAndAudit: Verification & Audit;

  acceptResult: Acceptance;
  showSigners: Signers;

  parseTime: number;
  nextInput: number | null;
  feedInput: boolean;
  failInput: null;
  showAdmission: Admission;
  readStored: RunResult;
  reconcile: RunResult;
  takeResult: RunResult | null;
  verifyResults: (Verification & Partial<Audit>)[];
  columns: Column[];
  triage: Triage;
  selectHosts: string[];
  compare: Comparison;
  query: QueryAnswer;
  expressionNames: ExpressionName[];

  feedCollector: ProgressEvent[];
  finishCollector: RunResult;
}
