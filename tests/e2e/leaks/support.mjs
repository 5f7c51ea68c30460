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

/** Inputs that cannot be read, each with the marker where a parser would quote it. */
export const malformed = {
  "JSON that is cut in a string": `{"version": "1.0", "role": "${marker}`,
  "JSON with a bad escape": `{"role": "\\q${marker}"}`,
  "JSON with a repeated key": `{"${marker}": 1, "${marker}": 2}`,
  "bytes that are not UTF-8": Buffer.from(`{"role": "${marker}\xff"}`, "latin1"),
  "YAML with an unknown alias": `password: *${marker}\n`,
  "YAML with a tag and an open bracket": `password: !${marker} [\n`,
  "YAML with a tab": `a:\n\tpassword: ${marker}\n`,
  "YAML with a bad directive": `%YAML ${marker}\n---\n`,
  "a bare value": `${marker}\n`,
  "a damaged recording": `playproof-recording 0 "${marker}" {"operation":"${marker}"} 00000000\n`,
};
