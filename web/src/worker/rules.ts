// The contracts, schemas and catalogs at hand, and which of them a result is checked against.
import type { Catalog, Contract, Playproof, Schema } from "playproof";
import bundledCatalog from "playproof/catalog.yml?raw";
import type { NamedSchema } from "../data/model";
import { decode, type OpenFile } from "./files";
import { problemsOf } from "./problems";

export interface Rule {
  origin: string;
  schema: Schema;
  /** Both are null for a schema alone, which may be meant for any report. */
  contract: Contract | null;
  label: string | null;
  operation: string | null;
}

/** What a result says that it follows. */
export interface Claim {
  label: string;
  operation: string | null;
  digest: string | null;
}

const bundledSchemas = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>("../../../schemas/*.yml", { query: "?raw", import: "default", eager: true }),
  ).map(([path, text]) => [path.slice(path.lastIndexOf("/") + 1), text]),
);

function ruleOf(contract: Contract, origin: string, operation: string | null = null): Rule {
  return { origin, schema: contract.schema, contract, label: contract.toJSON().schema, operation };
}

function rulesOf(catalog: Catalog, origin: string): Rule[] {
  return catalog.operations.flatMap(({ name, contract }) => (contract ? [ruleOf(contract, origin, name)] : []));
}

export class Rules {
  readonly #pp: Playproof;
  readonly #bundled: Catalog;
  readonly #builtIn: Rule[];
  /** The latest first. */
  #opened: Rule[] = [];
  #catalogs: Catalog[] = [];
  #schemas: NamedSchema[] = [];

  constructor(pp: Playproof) {
    this.#pp = pp;
    this.#bundled = pp.catalog(bundledCatalog, bundledSchemas);
    this.#builtIn = rulesOf(this.#bundled, "the built-in catalog");
  }

  /** Compiles the user's files anew, and notes each one's problems on it. */
  replace(files: OpenFile[]): void {
    const texts = files.map((file) => ({ file, text: decode(file.bytes ?? new Uint8Array()) }));
    const schemas = texts.filter(({ file }) => file.kind === "schema");
    const byName = Object.fromEntries(schemas.map(({ file, text }) => [file.name, text]));
    this.#opened = [];
    this.#catalogs = [];
    this.#schemas = [];
    for (const { file } of texts) {
      try {
        this.#add(file, byName);
        file.problems = [];
      } catch (error) {
        file.problems = problemsOf(error);
      }
    }
  }

  #add({ kind, name, bytes }: OpenFile, schemaFiles: Record<string, string>): void {
    if (kind === "catalog") {
      const catalog = this.#pp.catalog(bytes, schemaFiles);
      this.#catalogs.unshift(catalog);
      this.#opened.unshift(...rulesOf(catalog, name));
    } else if (kind === "contract") {
      const rule = ruleOf(this.#pp.contract(bytes), name);
      this.#opened.unshift(rule);
      this.#schemas.push({ name, text: JSON.stringify(rule.schema, null, 2), builtIn: false });
    } else {
      this.#opened.unshift({
        origin: name,
        schema: this.#pp.schema(bytes),
        contract: null,
        label: null,
        operation: null,
      });
      this.#schemas.push({ name, text: schemaFiles[name] ?? "", builtIn: false });
    }
  }

  get all(): Rule[] {
    return [...this.#opened, ...this.#builtIn];
  }

  get catalogs(): Catalog[] {
    return [...this.#catalogs, this.#bundled];
  }

  get schemas(): NamedSchema[] {
    return [...this.#schemas, ...Object.entries(bundledSchemas).map(([name, text]) => ({ name, text, builtIn: true }))];
  }

  /** The user's contracts, then their schemas, then what is built in; within each, the closest to the claim. */
  choose({ label, operation, digest }: Claim): Rule | undefined {
    const inCatalog = (rule: Rule) =>
      this.#opened.some((other) => other.contract && other.schema.digest === rule.schema.digest);
    const tiers = [
      this.#opened.filter((rule) => rule.label === label),
      this.#opened.filter((rule) => !rule.contract && !inCatalog(rule)),
      this.#builtIn.filter((rule) => rule.label === label),
    ];
    const closeness = (rule: Rule) =>
      Number(rule.schema.digest === digest) * 4 +
      Number(rule.origin.startsWith(`${label}.`)) * 2 +
      Number(rule.operation === operation);
    return tiers.find((tier) => tier.length > 0)?.toSorted((a, b) => closeness(b) - closeness(a))[0];
  }
}
