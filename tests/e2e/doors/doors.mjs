// Every way in which a user can hand playproof a run. Each door answers `{ holds, codes, output }`: whether it took the
// run as sound, the codes of its reasons, and all that it gave. A door that states no verdict has only an output.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inspect } from "node:util";
import { load, PlayproofError } from "playproof";
import { load as loadVerifier } from "playproof/verify";
import { binary, folder, playproof, root } from "../support/cli.mjs";

const [pp, verifier] = await Promise.all([load(), loadVerifier()]);

const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);

/** The files of the catalog in this folder of the repository, by their paths. */
export function catalogFiles(project) {
  const schemas = readdirSync(join(root, project, "schemas")).map((name) => `schemas/${name}`);
  return Object.fromEntries(["catalog.yml", ...schemas].map((name) => [name, readFileSync(join(root, project, name))]));
}

function compileCatalog(project) {
  const { "catalog.yml": catalog, ...schemas } = catalogFiles(project);
  return pp.catalog(catalog, Object.fromEntries(Object.entries(schemas).map(([path, text]) => [path.slice(8), text])));
}

/** What an npm call gives or throws. `verdictOf` finds `{ holds, diagnostics }` in what it gives. */
function ask(call, verdictOf = () => ({})) {
  try {
    const answer = call();
    const { holds, diagnostics } = verdictOf(answer);
    return { holds, codes: diagnostics && codesOf(diagnostics), output: JSON.stringify(answer) };
  } catch (error) {
    if (!(error instanceof PlayproofError)) throw error;
    return { holds: false, codes: codesOf(error.diagnostics), output: inspect(error, { depth: null }) };
  }
}

const sound = () => ({ holds: true, diagnostics: [] });
const verified = ({ consistent, diagnostics }) => ({ holds: consistent, diagnostics });
const read = ({ ok, diagnostics = [] }) => ({ holds: ok, diagnostics });

function admitted({ runs, inputs: [input] }) {
  const unsound = runs.find(({ holds }) => !holds);
  return { holds: input.used && !unsound, diagnostics: unsound?.diagnostics ?? input.reasons };
}

function triaged({ passed, runs }) {
  const holds = runs.every((run) => run.holds);
  assert.ok(holds || !passed, "a run that does not hold passed the gates");
  return { holds };
}

function npmDoors(input, options, small) {
  const { contract, secrets } = options;
  const report = (format) => ask(() => pp.report(input, { ...options, format }));
  return {
    "pp.intake": ask(() => pp.intake([{ name: "input", content: input }], options), admitted),
    "pp.view": ask(() => {
      const { runs } = pp.intake([{ name: "input", content: input }], { ...options, withData: false });
      return [runs, runs.map((run) => pp.view(run)).map((view) => [view.entries(), view.global(), view.cells([[]])])];
    }),
    "pp.import": ask(() => pp.import(input, options), sound),
    "pp.triage": ask(() => pp.triage(input, options), triaged),
    "pp.compare": ask(() => pp.compare(input, input, options)),
    ...Object.fromEntries(["csv", "junit", "markdown"].map((format) => [`pp.report ${format}`, report(format)])),
    ...(contract && {
      "contract.verify": ask(() => contract.verify(input, { secrets }), verified),
      "contract.read": ask(() => contract.read(input, { secrets }), read),
      "playproof/verify verify": ask(() => small.verify(input, { secrets }), verified),
      "playproof/verify read": ask(() => small.read(input, { secrets }), read),
    }),
  };
}

function cppDoors(inputs, words) {
  const input = Buffer.concat(inputs.flatMap((each) => [Buffer.from(each), Buffer.from("\x1d")]));
  const answers = execFileSync(join(dirname(binary), "cpp_doors"), words, { input, maxBuffer: 1 << 30 });
  const parts = (text, end) => text.split(end).slice(0, -1);
  const door = ([call, holds, reasons, output]) => [
    `C++ ${call}`,
    { holds: holds === "1", codes: codesOf(JSON.parse(reasons)), output: reasons + output },
  ];
  return parts(`${answers}`, "\x1d").map((answer) =>
    Object.fromEntries(parts(answer, "\x1e").map((record) => door(record.split("\x1f")))),
  );
}

const byExitCode = ({ status }) => ({ holds: status === 0 });
const withReasons = (done) => ({
  ...byExitCode(done),
  codes: done.status === 0 ? [] : codesOf(JSON.parse(done.stdout.split("\n")[0]).diagnostics),
});

const commands = {
  "verify input --json": withReasons,
  "import input --json": withReasons,
  "triage input --json": (done) => (done.status === 2 ? withReasons(done) : triaged(done.json())),
  "report input --format csv": byExitCode,
};
const furtherCommands = {
  "verify input --audit": byExitCode,
  "triage input": () => ({}),
  "compare input input": byExitCode,
  ...Object.fromEntries(["junit", "markdown", "html"].map((format) => [`report input --format ${format}`, byExitCode])),
};

/**
 * The doors for one operation of the catalog in the folder `project`. `given` is what the user names: the `catalog`,
 * or the operation's `contract`.
 */
export function doorsTo(project, operation, { given = "catalog", secrets = [] } = {}) {
  const catalog = compileCatalog(project);
  const { contract } = catalog.operations.find(({ name }) => name === operation);
  const catalogPath = join(root, project, "catalog.yml");
  const files = folder({ "contract.json": JSON.stringify(contract), secrets: secrets.join("\n") });
  const flags = given === "catalog" ? ["-c", catalogPath] : ["--contract", join(files, "contract.json")];
  if (secrets.length > 0) flags.push("--secrets-file", join(files, "secrets"));
  const options = given === "catalog" ? { catalog, secrets } : { contract, secrets };
  const small = verifier.contract(contract.toJSON());

  /** The answers of the C++ and npm calls to each input, by door. */
  function libraries(inputs) {
    const native = cppDoors(inputs, [catalogPath, operation, given, ...secrets]);
    return inputs.map((input, index) => ({ ...native[index], ...npmDoors(input, options, small) }));
  }

  function commandLine(input, chosen = commands) {
    const cwd = folder({ input });
    const answer = ([command, verdictOf]) => {
      const done = playproof([...command.split(" "), ...flags], { cwd });
      assert.ok([0, 1, 2].includes(done.status), `${command}: ${done.stderr}`);
      // Only the data of an HTML report can hold anything of the input.
      const page =
        done.stdout.startsWith("<!doctype") && done.stdout.match(/<script type="application\/json".*?<\/script>/gs);
      return [command, { ...verdictOf(done), output: (page ? page.join() : done.stdout) + done.stderr }];
    };
    return Object.fromEntries(Object.entries(chosen).map(answer));
  }

  const all = (input) => ({ ...libraries([input])[0], ...commandLine(input, { ...commands, ...furtherCommands }) });
  return { contract, libraries, commandLine, all };
}

/** The doors whose answer meets the condition. */
export const doorsWhere = (answers, condition) => Object.keys(answers).filter((door) => condition(answers[door], door));
