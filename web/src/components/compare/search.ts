import type { Comparison, FieldChange, HostChange } from "playproof";

/** Whether a field is at `place`, a path with `*` for any item. */
function isAt({ path }: FieldChange, place: string): boolean {
  const [steps, wanted] = [path.split("/"), place.split("/")];
  return steps.length === wanted.length && wanted.every((step, index) => step === "*" || step === steps[index]);
}

const wordsOf = ({ kind, label, path, before, after }: FieldChange) =>
  [kind, label, path, path.replace(/\/\d+(?=\/|$)/g, "/*"), JSON.stringify([before, after])].join("\n").toLowerCase();

/** Keeps the fields at `place` that have each of the `terms` which their host's name and standings lack. */
export function narrow<Host>(
  changes: HostChange<Host>[],
  terms: string[],
  place?: Comparison["field_counts"][number],
): HostChange<Host>[] {
  if (terms.length === 0 && place === undefined) return changes;
  const hosts = new Set<unknown>(place?.hosts);
  return changes.flatMap((change) => {
    const { host, before, after } = change;
    const about = [host ?? "global", before.outcome, before.report, after.outcome, after.report]
      .join("\n")
      .toLowerCase();
    const open = terms.filter((term) => !about.includes(term));
    const fields = change.fields.filter(
      (field) =>
        (place === undefined || isAt(field, place.path)) && open.every((term) => wordsOf(field).includes(term)),
    );
    const isFound = fields.length > 0 || (open.length === 0 && (place === undefined || hosts.has(host)));
    return isFound ? [{ ...change, fields }] : [];
  });
}
