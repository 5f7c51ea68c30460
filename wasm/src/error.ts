import type { Diagnostic, DiagnosticCode } from "./types/diagnostic.js";

function describe({ file, line, column, help }: Diagnostic): string {
  const place = [file, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  return place ? `${place}: ${help}` : help;
}

/** The call could not be answered, and `diagnostics` says why. */
export class PlayproofError extends Error {
  static {
    // A minifier renames the class, and Node prints that name.
    Object.defineProperty(PlayproofError, "name", { value: "PlayproofError" });
  }

  override readonly name = "PlayproofError";
  /** The code of the first diagnostic. */
  readonly code: Diagnostic["code"];
  /** At least one. */
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[], options?: { cause?: unknown }) {
    super(diagnostics.map(describe).join("\n"), options);
    this.code = diagnostics[0]?.code ?? "internal_error";
    this.diagnostics = diagnostics;
  }
}

/** @internal An error for a problem that arises before or outside the core. */
export function refusal(code: DiagnosticCode, help: string, options?: { cause?: unknown }): PlayproofError {
  return new PlayproofError([{ code, path: null, schema_path: null, help }], options);
}
