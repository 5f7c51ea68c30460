// Fails to compile when the documented options of a call are not exactly those that the core describes.
import type { LintOptions, TypesOptions } from "../authoring.js";
import type { CollectorOptions, RunEnding } from "../collector.js";
import type { ReportOptions, TriageOptions } from "../fleets.js";
import type { IntakeOptions } from "../intake.js";
import type { AuditOptions, NormalizeOptions } from "../operations.js";
import type { SecretsOption } from "../types/checking.js";
import type { CallName, OptionName } from "./shapes.js";

type InOnlyOne<Options, N extends CallName> =
  Exclude<keyof Options, OptionName<N>> | Exclude<OptionName<N>, keyof Options>;
type None<Names extends never> = Names;

export type Agreement = [
  None<InOnlyOne<SecretsOption, "validate">>,
  None<InOnlyOne<IntakeOptions, "openIntake">>,
  None<InOnlyOne<TriageOptions, "triage" | "openFleet" | "openIntake">>,
  None<InOnlyOne<ReportOptions, "report" | "openFleet" | "openIntake">>,
  None<InOnlyOne<LintOptions, "lint">>,
  None<InOnlyOne<TypesOptions, "writeTypes">>,
  None<InOnlyOne<NormalizeOptions, "normalize">>,
  None<InOnlyOne<AuditOptions, "auditReport">>,
  None<InOnlyOne<CollectorOptions, "openCollector">>,
  None<InOnlyOne<RunEnding, "finishCollector">>,
];
