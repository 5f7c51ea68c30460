import { formatBytes, formatCount, literal, visible } from "../../page/format";

const MAX_JSON_CHARACTERS = 400;

function excerpt(value: unknown): string {
  const json = literal(value);
  return json.length > MAX_JSON_CHARACTERS ? `${json.slice(0, MAX_JSON_CHARACTERS)}…` : json;
}

/** One value of a report, on one line. `name` is its field's. */
export function Value({ value, name }: { value: unknown; name: string }) {
  if (value === null) return <span class="unknown">no value</span>; // Only its schema can say whether that is none or unknown.
  if (value === undefined) return <span class="unknown">not given</span>;
  if (value === "") return <span class="unknown">empty text</span>;
  if (typeof value === "boolean") return value ? <strong>yes</strong> : <span>no</span>;
  if (typeof value === "string") return <span>{visible(value)}</span>;
  if (typeof value !== "number") return <code>{excerpt(value)}</code>;
  if (!name.endsWith("_bytes")) return <span>{value}</span>;
  return <span title={`${formatCount(value)} bytes`}>{formatBytes(value)}</span>;
}
