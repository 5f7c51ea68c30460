// The plan of the core, and the check that every #include keeps to it: node scripts/lib/plan.mjs [--fix]
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, filesMatching, generate, lineAt, markdownTable, read } from "./sources.mjs";

/** `[module, its public headers, its job]`. A module may include only those before it. */
const plan = [
  [
    "base",
    "diagnostic limits names result shared_text",
    "The top-level `base/`, which every part may use: text, and diagnostic codes",
  ],
  ["json", "", "The one lexer, a pull reader, a writer that prints as JavaScript does, and trees for what is not hot"],
  ["yaml", "", "Documents with line numbers, through yaml-cpp's events"],
  ["secrets", "secrets", "Secret names, and the search for secret values"],
  [
    "schema",
    "schema",
    "Compiles a schema to a model and to flat tables. The scanner checks values against the tables.",
  ],
  ["contract", "catalog contract", "Declarations, catalogs, envelopes and the revision"],
  [
    "result",
    "cause duration log_part run_result timestamp",
    "The RunResult, the rules that tie its fields together, and the causes",
  ],
  [
    "signature",
    "acceptance signature",
    "OpenSSH's signatures and signers, and whether a run is what its reader asked for",
  ],
  ["reconcile", "", "`Evidence` to a RunResult, by the status table and the outcome table"],
  ["verify", "verify", "Rechecks a result with the rules of `result`"],
  ["stream", "collector", "Turns the callback's frames into `Evidence`, and replays recordings"],
  ["importers", "import", "Turns other programs' output into `Evidence`"],
  ["words", "words", "Text and exit codes for the answers of the modules above"],
  ["intake", "checked_run intake", "The one way in: what a file is, which contract applies, and whether a run holds"],
  ["evolution", "evolution", "What a change of schema or catalog breaks"],
  ["operations", "operations", "Normalizers, the patch policy and audits. Only this module knows a report by name."],
  ["expression", "unknown", "Parses expressions, checks them against a schema, and evaluates them"],
  ["triage", "fleet retry triage", "Checked runs as one fleet: what each host needs, and the gates"],
  ["query", "query", "Queries and checks over a fleet's reports"],
  ["authoring", "authoring", "Types, export, lint and the walk over a playbook"],
  ["drafting", "drafting", "A schema from JSON Schema, and a new operation from samples"],
  ["view", "result_view", "A verified result that is read in part, from where its hosts lie in the text"],
  ["compare", "compare", "How two fleets differ"],
  ["report", "columns report", "A fleet as HTML, CSV, JUnit, Markdown or Prometheus metrics"],
  ["history", "history", "What to keep of a run, and what many runs mean together"],
  ["api", "api playproof", "The one boundary: typed requests and answers for the command line and npm"],
].map(([name, headers, job]) => ({ name, headers: headers.split(" ").filter(Boolean), job }));

const inCore = (path) => /^(core|base)\//.test(path);
const maySeePrivateHeaders = (path) => /^(core\/src|tests\/core|tests\/fuzz)\//.test(path);

/** The place in the plan of the module that a file belongs to, or -1. A folder of public headers counts as one. */
function rankOf(path) {
  const header = path.match(/^core\/include\/playproof\/(\w+)/)?.[1];
  const folder = path.match(/^(?:core\/src\/)?(\w+)\//)?.[1];
  return plan.findIndex(({ name, headers }) => (header ? headers.includes(header) : name === folder));
}

/** The file of the core that an #include in `from` names, if any. */
function included(from, name) {
  const found = [dirname(from), ".", "core/include", "core/src"].map((folder) => join(folder, name)).find(existsSync);
  return found && inCore(found) ? found : undefined;
}

for (const path of filesMatching(/\.[ch]pp$/)) {
  const rank = rankOf(path);
  if (inCore(path) && rank < 0) fail(path, "belongs to no module. Add it to the plan in scripts/lib/plan.mjs.");
  const text = read(path);
  for (const { 1: name, index } of text.matchAll(/^[ \t]*#\s*include\s*["<](.+?)[">]/gm)) {
    const target = included(path, name);
    if (!target) continue;
    const place = `${path}:${lineAt(text, index)}`;
    if (target.startsWith("core/src/") && !maySeePrivateHeaders(path)) {
      fail(place, `${name} is private to the core. Use a public header.`);
    } else if (inCore(path) && rank >= 0 && rankOf(target) > rank) {
      fail(place, `${name} belongs to ${plan[rankOf(target)].name}, which comes after ${plan[rank].name} in the plan.`);
    }
  }
}

const rows = plan.map(({ name, headers, job }) => [
  `\`${name}\``,
  headers.map((header) => `\`${header}\``).join(", "),
  job,
]);
const page = "docs/architecture.md";
const table = /^\| Module \|.*\n(\|.*\n)+/m;
if (!table.test(read(page))) fail(page, "has no table of modules.");
generate(
  page,
  read(page).replace(table, () => markdownTable(["Module", "Public headers", "Job"], rows)),
);
