import Ajv from "ajv/dist/2020.js";

export const newAjv = (options) =>
  new Ajv({ strict: false, validateSchema: false, code: { optimize: false }, ...options });

export function declaration(label, more = {}) {
  return {
    protocol: "aim_output_v1",
    schema: label,
    scope: "per_host",
    required: true,
    sensitivity: "safe",
    schema_file: `${label}.json`,
    ...more,
  };
}

/** The files of a catalog with one operation for each of `{ label: schema }`, under `prefix`. */
export function catalogFiles(schemas, prefix = "") {
  const labels = Object.keys(schemas);
  const operations = Object.fromEntries(labels.map((label) => [label, { result: declaration(label) }]));
  const files = labels.map((label) => [`${prefix}schemas/${label}.json`, schemas[label]]);
  return { [`${prefix}catalog.yml`]: { operations }, ...Object.fromEntries(files) };
}
