import { formatBytes, formatCount, visible } from "../../page/format";

const MAX_JSON_CHARACTERS = 400;

function excerpt(value: unknown): string {
  const json = JSON.stringify(value);
  return visible(json.length > MAX_JSON_CHARACTERS ? `${json.slice(0, MAX_JSON_CHARACTERS)}…` : json);
}

const isWordList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.length <= 3 && value.every((item) => typeof item === "string");

/** One value of a report, on one line. `name` is its field's. */
export function Value({ value, name }: { value: unknown; name: string }) {
  if (value === null) return <span class="unknown">unknown</span>;
  if (value === undefined) return <span class="unknown">not given</span>;
  if (value === "") return <span class="unknown">empty text</span>;
  if (typeof value === "boolean") return value ? <strong>yes</strong> : <span>no</span>;
  if (typeof value === "string") return <span>{visible(value)}</span>;
  if (isWordList(value)) return <span>{visible(value.join(", "))}</span>;
  if (typeof value !== "number") return <code>{excerpt(value)}</code>;
  if (!name.endsWith("_bytes")) return <span>{value}</span>;
  return <span title={`${formatCount(value)} bytes`}>{formatBytes(value)}</span>;
}
