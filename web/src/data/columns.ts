// Columns from a schema, so that a new report needs no code.
import type { SchemaDocument } from "playproof";
import type { Column } from "./model";

export interface Field extends Column {
  schema: SchemaDocument | undefined;
  /** The cell in a report or a list item: undefined when it is absent. Every field of a null is null. */
  read(value: unknown): unknown;
}

const MAX_INFERRED_FIELDS = 64;
const INFERENCE_SAMPLE = 200;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function member<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

function kindOf(name: string, schema: SchemaDocument | undefined): Column["kind"] {
  const types = [schema?.type ?? []].flat();
  if (types.includes("array")) return "list";
  if (schema?.enum || types.includes("boolean")) return "choice";
  if (types.includes("integer") || types.includes("number")) return name.endsWith("_bytes") ? "bytes" : "number";
  return "text";
}

function fieldAt(path: string[], schema: SchemaDocument | undefined): Field {
  const name = path.join(".") || "data";
  const read = (value: unknown) => {
    let cell = value;
    for (const key of path) {
      if (!isRecord(cell)) return cell === null ? null : undefined;
      cell = member(cell, key);
    }
    return cell;
  };
  return { key: `data.${name}`, name, kind: kindOf(name, schema), help: schema?.description, schema, read };
}

function declaredFields(schema: SchemaDocument | undefined, path: string[]): Field[] {
  const properties = Object.entries(schema?.properties ?? {});
  if (properties.length === 0 || (schema?.additionalProperties && path.length > 0)) return [fieldAt(path, schema)];
  return properties.flatMap(([key, property]) => declaredFields(property, [...path, key]));
}

/** `used_bytes` beside `total_bytes` also reads as a share, which stands near the front. */
function withShares(fields: Field[]): Field[] {
  const shares = fields.flatMap((used): Field[] => {
    const totalName = used.name.replace(/(^|\.)used_/, "$1total_");
    const total = fields.find((field) => field !== used && field.name === totalName);
    if (!total) return [];
    const read = (value: unknown) => {
      const [part, whole] = [used.read(value), total.read(value)];
      return typeof part === "number" && typeof whole === "number" && whole > 0 ? part / whole : null;
    };
    const help = `${used.name} as a share of ${total.name}.`;
    return [{ key: `share.${used.name}`, name: "use", kind: "share", help, schema: undefined, read }];
  });
  const named = shares.length > 1 ? shares.map((share) => ({ ...share, name: share.key })) : shares;
  return fields.toSpliced(1, 0, ...named);
}

export function fieldsOf(schema: SchemaDocument | undefined): Field[] {
  return withShares(declaredFields(schema, []));
}

/** A layout for values that have no schema at hand. It only arranges them, and checks nothing. */
export function inferLayout(values: unknown[], depth = 3): SchemaDocument {
  const sample = values.slice(0, INFERENCE_SAMPLE).filter((value) => value !== null && value !== undefined);
  if (sample.length === 0 || depth < 0) return {};
  if (sample.every((value) => typeof value === "boolean")) return { type: "boolean" };
  if (sample.every((value) => typeof value === "number")) return { type: "number" };
  if (sample.every(Array.isArray)) return { type: "array", items: inferLayout(sample.flat(), depth - 1) };
  if (!sample.every(isRecord)) return {};
  const keys = [...new Set(sample.flatMap(Object.keys))];
  if (keys.length > MAX_INFERRED_FIELDS) return {};
  const layoutOf = (key: string) =>
    inferLayout(
      sample.map((record) => member(record, key)),
      depth - 1,
    );
  return { type: "object", properties: Object.fromEntries(keys.map((key) => [key, layoutOf(key)])) };
}
