import { acceptingVerify } from "./accepting.js";
import { Recipe } from "./engine/compiled.js";
import type { Engine } from "./engine/engine.js";
import type { Instance } from "./engine/instance.js";
import { type StandardProperties, standardProperties } from "./standard-schema.js";
import type {
  Input,
  ResultOptions,
  SchemaDocument,
  SecretsOption,
  Validation,
  Verification,
} from "./types/checking.js";
import type { Diagnostic } from "./types/diagnostic.js";
import { verdictOn, verifyWith } from "./verdicts.js";

/** A compiled report schema. It is immutable and needs no freeing. `T` is the type of a valid report. */
export interface Schema<T = unknown> {
  /** `sha256:` and the hash of the schema's RFC 8785 form, descriptions left out. */
  readonly digest: string;

  /** What is valid and yet cannot be meant, such as `enum: [yes, no]` under `type: string`. */
  readonly warnings: Diagnostic[];

  /** Checks one value against the schema, the protocol's limits and the secret rules: `playproof validate`. */
  validate(input: Input, options?: SecretsOption): Validation;

  /** Rechecks a result, taking label, scope and `required` from the result itself: `playproof verify --schema`. */
  verify(input: Input, options?: ResultOptions): Verification;

  /** The schema as it was written. */
  toJSON(): SchemaDocument;

  /** For libraries that take a Standard Schema. */
  readonly "~standard": StandardProperties<T>;
}

/** @internal */
export function schemaOf(engine: Engine, make: Recipe<Instance>["make"]): Schema {
  const schema = new Recipe("Schema", make);
  const validate = (input: () => Input, options?: SecretsOption) =>
    verdictOn(
      () => engine.shared.json("validate", { schema, data: input(), options }),
      (diagnostics) => ({ valid: false, diagnostics }),
    );
  return schema.behind<Schema>({
    digest: engine.shared.text("schemaDigest", { schema }),
    warnings: engine.shared.json("schemaWarnings", { schema }),
    validate: (data, options) => validate(() => data, options),
    "~standard": standardProperties((value) => validate(() => engine.textOf(value))),
    verify: acceptingVerify(engine, (input, options) =>
      verifyWith(input, (result) => engine.shared.json("verifyBySchema", { schema, result, options })),
    ),
    toJSON: () => engine.shared.json("showSchema", { schema }),
  });
}

/** @internal */
export function compileSchema(engine: Engine, input: Input): Schema {
  const source = engine.copyOf(input);
  return schemaOf(engine, (instance) => instance.open("compileSchema", { source }));
}
