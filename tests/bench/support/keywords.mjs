// Shorthand for JSON Schema.
export const boolean = { type: "boolean" };
export const count = { type: "integer", minimum: 0 };
export const text = (maxLength) => ({ type: "string", maxLength });
export const oneOf = (...members) => ({ type: "string", enum: members });
export const list = (items, maxItems) => ({ type: "array", items, maxItems });
export const nullable = (schema) => ({ ...schema, type: [schema.type, "null"] });
export const record = (properties) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
