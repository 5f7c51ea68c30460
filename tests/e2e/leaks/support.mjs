/** Letters alone, so that no escaping can hide it from a search. */
export const marker = "plantedmarker";

/** Every command that reads a run from `file`, in every text format. */
export const readers = (file, ...options) =>
  [
    ["verify", file],
    ["verify", file, "--audit", "--json"],
    ["import", file],
    ["triage", file],
    ["triage", file, "--json"],
    ["compare", "good.json", file],
    ["compare", "good.json", file, "--json"],
    ...["csv", "junit", "markdown"].map((format) => ["report", file, "--format", format]),
  ].map((args) => [...args, ...options]);
