// Reads a file and tells which of the library's calls it is meant for. Whether it is sound is the library's to say.
import type { FileKind, FileSummary, Side } from "../data/model";
import { refusal } from "./problems";
import type { Run } from "./runs";

export interface OpenFile extends FileSummary {
  /** Null when the file could not be read. */
  bytes: Uint8Array | null;
  runs: Run[];
}

const MAX_MEBIBYTES = 256;
const MAX_DOCUMENT_BYTES = 8 << 20;
const FIRST_KEY = /^(?:\s|#.*\n|---|\{)*["']?([$\w]+)["']?\s*:/;
const SCHEMA_KEY = /^(\$schema|description|type|properties|required|additionalProperties|items|enum|max\w+|minimum)$/;

export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function kindOf(name: string, bytes: Uint8Array): FileKind {
  if (bytes.length > MAX_DOCUMENT_BYTES) return "runs";
  const text = decode(bytes).replaceAll("\r", "");
  const key = FIRST_KEY.exec(text.slice(0, 1 << 14))?.[1];
  if (key === "operations") return "catalog";
  if (key && /\bdata_schema["']?\s*:/.test(text) && !text.includes('"aim_operation_result_v1"')) return "contract";
  return SCHEMA_KEY.test(key ?? "") || /\.ya?ml$/i.test(name) ? "schema" : "runs";
}

export async function readFile(file: File, id: number, side: Side): Promise<OpenFile> {
  const labels = { id, name: file.name, side, runs: [] };
  const unread = (code: string, help: string): OpenFile => ({
    ...labels,
    kind: "runs",
    bytes: null,
    problems: refusal(code, help).diagnostics,
  });
  if (file.size > MAX_MEBIBYTES << 20) return unread("input_too_large", `It is larger than ${MAX_MEBIBYTES} MiB.`);
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { ...labels, kind: kindOf(file.name, bytes), bytes, problems: [] };
  } catch {
    return unread("cannot_read", "The browser could not read it. It may have been moved or changed.");
  }
}
