import type { Engine } from "./engine/engine.js";
import { ownText, Sources } from "./engine/sources.js";
import type { Input, SchemaDocument, SecretsOption, Validation, Verification } from "./types/checking.js";
import { secretsOf, verdictOn, verifyWith } from "./verdicts.js";

/** A compiled report schema. It is immutable and needs no freeing. */
export interface Schema {
  /** `sha256:` and the hash of the schema's RFC 8785 form, descriptions left out. */
  readonly digest: string;

  /** Checks one value against the schema, the protocol's limits and the secret rules: `playproof validate`. */
  validate(input: Input, options?: SecretsOption): Validation;

  /** Rechecks a result, taking label, scope and `required` from the result itself: `playproof verify --schema`. */
  verify(input: Input, options?: SecretsOption): Verification;

  /** The schema as it was written. */
  toJSON(): SchemaDocument;
}

/** @internal */
export const schemaSources: Sources<Schema> = new Sources("schema");

/** @internal */
export function compileSchema(engine: Engine, source: Input): Schema {
  const text = ownText(engine, source);
  const schema: Schema = {
    digest: engine.json("schema.digest", text),
    validate: (input, options) =>
      verdictOn<Validation>(
        () => engine.json("schema.validate", text, secretsOf(options), engine.argument(input)),
        (diagnostics) => ({ valid: false, diagnostics }),
      ),
    verify: (input, options) => verifyWith(engine, ["schema.verify", text, secretsOf(options)], input),
    toJSON: () => engine.json("schema.json", text),
  };
  return schemaSources.keep(schema, text);
}
