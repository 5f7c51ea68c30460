import {
  type Contract,
  type Entry,
  load,
  type Playproof,
  PlayproofError,
  type ReportOf,
  type SchemaDocument,
} from "playproof";

interface Summary {
  role: "web" | "db";
  cpu_count: number;
}

export async function cpuCount(contractText: string, bytes: Uint8Array): Promise<number | string> {
  const pp = await load();
  const reading = pp.contract(contractText).read<Summary>(bytes, { secrets: ["hunter2"] });
  // @ts-expect-error There is no result before `ok` is tested.
  reading.result;
  if (!reading.ok) throw new PlayproofError(reading.diagnostics);

  const entry: Entry<Summary> | undefined = reading.result.operation_result?.hosts.web1;
  if (!entry) return "no such host";
  // @ts-expect-error There is no data before `status` is tested.
  entry.data.cpu_count;
  if (entry.status !== "available") return entry.error.code;
  // @ts-expect-error The report has no such field.
  entry.data.memory;
  return entry.data.cpu_count;
}

const usage = {
  type: "object",
  required: ["platform", "disks"],
  properties: {
    platform: { type: "string", enum: ["linux", "windows"] },
    disks: {
      type: "array",
      items: { type: "object", required: ["used"], properties: { used: { type: ["integer", "null"] } } },
    },
    labels: { type: "object", additionalProperties: true },
  },
} as const;

interface Usage {
  platform: "linux" | "windows";
  disks: { used: number | null }[];
  labels?: { [key: string]: unknown };
}

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
export const inferred: Same<ReportOf<typeof usage>, Usage> = true;
export const bareNull: Same<ReportOf<{ type: ["string", null] }>, string | null> = true;
export const numericKey: Same<
  ReportOf<{ type: "object"; required: ["200"]; properties: { 200: { type: "integer" } } }>,
  { 200: number }
> = true;
export const maybeRequired: Same<
  ReportOf<{ type: "object"; required: "a"[]; properties: { a: { type: "string" } } }>,
  { a?: string }
> = true;
export const notInferred: Same<ReportOf<SchemaDocument>, unknown> = true;

/** What a library that takes a Standard Schema declares. */
declare function parse<T>(schema: { "~standard": { version: 1; types?: { output: T } | undefined } }): T;

export function platforms(pp: Playproof, contract: Contract, bytes: Uint8Array): (string | undefined)[] {
  const reading = contract.read(bytes, { expected: usage, previous: [contract], ignoreAddedProperties: true });
  const opened = contract.open(bytes, { expected: pp.schema(usage) });
  if (!reading.ok || !opened.ok) return [];
  const entries = [reading.result.operation_result.hosts.web1, opened.view.entry("web1")];
  // @ts-expect-error The report has no such field.
  entries[0]?.data?.memory;
  return [parse(pp.schema(usage)).platform, ...entries.map((entry) => entry?.data?.platform)];
}
