import { type Diagnostic, PlayproofError } from "playproof";

export function refusal(code: string, help: string): PlayproofError {
  return new PlayproofError([{ code, path: null, help }]);
}

export function problemsOf(error: unknown): Diagnostic[] {
  if (error instanceof PlayproofError) return error.diagnostics;
  console.error(error);
  return [{ code: "internal_error", path: null, help: "The page failed unexpectedly. The console has the details." }];
}
