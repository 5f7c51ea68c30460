import { type Entry, load, PlayproofError } from "playproof";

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
