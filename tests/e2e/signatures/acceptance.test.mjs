// What every command and call does with a run that is not what its reader asked for.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "playproof";
import { contract as source } from "../history/nights.mjs";
import { root, writeFiles } from "../support/cli.mjs";
import { judge, makeKey } from "./keys.mjs";
import { forged, hoursAgo, place, revision, run } from "./runs.mjs";

const pp = await load();
const contract = pp.contract(source);
const key = makeKey();
const { signers } = key;
const good = run();
const flags = `--signers signers --revision ${revision} --max-age 26h`;
const asked = { signers, revision, maxAge: "26h" };
const signed = (bytes, by = key) => [bytes, by.sign(bytes)];
const filesOf = (name, [bytes, signature]) => ({ [name]: bytes, ...(signature && { [`${name}.sig`]: signature }) });
const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);
const read = (cli, name) => readFileSync(join(cli.cwd, name), "utf8");

const cases = [
  ["a signed, fresh run of the revision", signed(good), null],
  ["a changed value", [forged(good), key.sign(good)], "signature_invalid"],
  ["a deleted signature", [good], "signature_absent"],
  ["a stranger's key", signed(good, makeKey()), "signature_untrusted"],
  ["an old green result", signed(run(undefined, { age: 27 })), "run_too_old"],
  ["a time in the future", signed(run(undefined, { age: -1 })), "age_unknown"],
  ["no time", signed(run(undefined, { started_at: null, finished_at: null })), "age_unknown"],
  ["another revision", signed(run(undefined, { revision: `sha256:${"b".repeat(64)}` })), "revision_differs"],
  ["no revision", signed(run(undefined, { revision: null })), "revision_absent"],
];

for (const [name, [bytes, signature], code] of cases) {
  test(`${name}: ${code ?? "accepted"} at every command`, () => {
    const cli = place({ signers, ...filesOf("r.json", [bytes, signature]), ...filesOf("good.json", signed(good)) });
    const verdict = cli(`verify r.json ${flags} --json`).json();
    assert.deepEqual(
      [verdict.consistent, verdict.accepted, codesOf(verdict.refusals)],
      [true, !code, code ? [code] : []],
    );
    const commands = {
      "verify r.json": 1,
      "triage r.json --allow failed=100%": 1,
      "query r.json --select cpu_count": 1,
      "report r.json --format csv": 1,
      "report r.json --format junit": 1,
      "report r.json --format markdown": 1,
      "report r.json --format prometheus": 1,
      "compare good.json r.json": 1,
      "import r.json": 2,
    };
    for (const [command, refusing] of Object.entries(commands)) {
      const { status, stdout, stderr } = cli(`${command} ${flags}`);
      assert.equal(status, code ? refusing : 0, `${command}: ${stderr}`);
      if (code && !command.startsWith("compare")) assert.doesNotMatch(stdout, /web1|\b199\b/, command);
    }
  });

  test(`${name}: ${code ?? "accepted"} at every call`, () => {
    const options = { ...asked, signature };
    const own = { ...options, contract };
    for (const verdict of [
      contract.verify(bytes, options),
      contract.verify(bytes, { ...options, audit: true }),
      contract.schema.verify(bytes, options),
      ...pp.verify(bytes, own),
    ]) {
      assert.deepEqual(
        [verdict.consistent, verdict.accepted, codesOf(verdict.refusals)],
        [true, !code, code ? [code] : []],
      );
    }
    for (const reading of [contract.read(bytes, options), pp.read(bytes, own)])
      assert.deepEqual([reading.ok, reading.diagnostics?.[0].code], [!code, code ?? undefined]);
    assert.equal(pp.triage(bytes, own).passed, !code);
    assert.deepEqual(
      pp.query(bytes, { ...own, select: ["cpu_count"] }).rows.map(({ values }) => values),
      code ? [] : [[9]],
    );
    const inputs = Object.entries(filesOf("r.json", [bytes, signature])).map(([file, content]) => ({
      name: file,
      content,
    }));
    const [checked] = pp.intake(inputs, { ...asked, contract }).runs;
    assert.deepEqual([checked.check, checked.holds, checked.result === null], ["consistent", !code, Boolean(code)]);
    if (code) assert.throws(() => pp.import(bytes, own), { code });
  });
}

test("a run that is not accepted hides no failure, and is no difference", () => {
  const cli = place({ signers, ...filesOf("a.json", signed(run({ web1: "disk_full" }, { age: 3 }))), "b.json": good });
  assert.equal(cli("triage a.json b.json").status, 0);
  const { groups, runs } = cli("triage a.json b.json --signers signers --later-wins --json").json();
  assert.deepEqual(
    [groups.map(({ outcome }) => outcome), runs.map(({ accepted }) => accepted)],
    [["failed"], [true, false]],
  );
  const { same, removed, changed, not_compared } = cli("compare a.json b.json --signers signers --json").json();
  assert.deepEqual(
    [same, removed, changed, not_compared],
    [false, [], [], [{ host: "web1", reason: "outcome_unknown" }]],
  );
});

test("the age limit is inclusive, and counts from the run's end", () => {
  const bytes = run(undefined, { started_at: "2026-03-01T00:00:00Z", finished_at: "2026-03-01T02:00:00Z" });
  const at = (now, maxAge = "1d2h") => contract.verify(bytes, { maxAge, now }).accepted;
  assert.deepEqual([at("2026-03-02T04:00:00Z"), at(new Date("2026-03-02T04:00:00.001Z"))], [true, false]);
  assert.deepEqual([at("2026-03-01T01:55:00Z"), at("2026-03-01T01:54:59Z")], [true, false]);
  for (const maxAge of [26, "26", "1M", "-1h", ""])
    assert.throws(() => at(hoursAgo(0), maxAge), { code: "invalid_argument" });
  assert.throws(() => pp.verify(bytes, { max_age: "1h" }), /Did you mean `maxAge`/);
  assert.throws(() => contract.verify(JSON.parse(bytes), { signers }), /exact bytes/);
});

test("signatures are found in a folder, beside a compressed file, and by --signature", () => {
  const [bytes, signature] = signed(good);
  const cli = place({
    signers,
    ...filesOf("all/r.json", [bytes, signature]),
    ...filesOf("r.gz", signed(gzipSync(good))),
    "copy.json": good,
  });
  for (const line of [
    "triage all",
    "triage all/r.json all/r.json.sig",
    "triage r.gz",
    "verify r.gz",
    "verify - --signature all/r.json.sig",
    "triage copy.json --signature all/r.json.sig",
  ]) {
    const { status, stderr } = cli(`${line} --signers signers`, { input: good });
    assert.deepEqual([status, stderr], [0, ""], line);
  }
  assert.equal(cli("verify copy.json --signature all/r.json.sig").status, 1);
  assert.equal(cli("triage copy.json r.gz --signers signers --signature all/r.json.sig").status, 2);
  assert.equal(cli("verify copy.json --signers absent").status, 2);
  assert.equal(cli("verify copy.json --max-age 26").status, 2);
});

test("nothing is asked of a result unless the reader asks, and signers among the inputs are not used", () => {
  const cli = place({
    ...filesOf("all/r.json", signed(good)),
    "all/allowed_signers": signers,
    ...filesOf("bad.json", [forged(good), key.sign(good)]),
  });
  const { stdout, stderr, status } = cli("triage all --json");
  assert.deepEqual([status, JSON.parse(stdout).runs[0].signature.status], [0, "untrusted"]);
  assert.match(stderr, /Not used: all\/allowed_signers/);
  assert.deepEqual(Object.keys(cli("verify bad.json --json").json()), [
    "consistent",
    "complete",
    "counts",
    "diagnostics",
    "evidence",
  ]);
  assert.match(cli("verify bad.json").stderr, /not checked: give --signers/);
  assert.match(cli("triage bad.json").stdout, /signature does not match/);
});

test("a log is not accepted, with or without a signature", () => {
  const log = readFileSync(join(root, "tests/scenarios/happy-path/captures/console.log"));
  const { status, stdout } = place({ signers, ...filesOf("a.log", signed(log)) })("triage a.log --signers signers");
  assert.deepEqual([status, /Only a stored result can be signed/.test(stdout)], [1, true]);
});

test("a secret in a signer's name is not shown", () => {
  const verdict = contract.verify(good, {
    signers: `hunter2 ${key.line}`,
    signature: key.sign(good),
    secrets: ["hunter2"],
  });
  assert.deepEqual([verdict.accepted, verdict.signature.principal], [true, "[REDACTED]"]);
});

test("import keeps a signature only with the very bytes, and says when it drops one", () => {
  const cli = place({ "in.json": good, secrets: "Nightly\n" });
  const canonical = cli("import in.json").stdout;
  writeFiles(cli.cwd, filesOf("r.json", signed(canonical)));
  assert.equal(cli("import r.json -o out.json").stderr, "");
  assert.ok(judge(read(cli, "out.json"), read(cli, "out.json.sig"), signers));
  for (const change of ["--result-version 1.0", "--secrets-file secrets"]) {
    cli("import r.json -o out.json");
    assert.match(cli(`import r.json -o out.json ${change}`).stderr, /signature of r.json is dropped/);
    assert.ok(!existsSync(join(cli.cwd, "out.json.sig")));
  }
});

test("an HTML report carries the exact bytes, and is checked without being run", () => {
  const awkward = `\uFEFF${JSON.stringify(JSON.parse(run(undefined, { meta: { a: "</script><!--" } })), null, 2)}\r\n`;
  for (const bytes of [good, awkward, gzipSync(good)]) {
    const cli = place({ signers, ...filesOf("r.json", signed(bytes)) });
    assert.equal(cli("report r.json -o r.html").stderr, "");
    writeFiles(cli.cwd, { "away/r.html": read(cli, "r.html").replaceAll("\n", "\r\n") });
    for (const command of ["verify", "triage"])
      assert.equal(cli(`${command} r.html --signers ../signers`, { cwd: join(cli.cwd, "away") }).status, 0);
  }
  const cli = place({ signers, ...filesOf("r.json", signed(good)), secrets: "Nightly\n", unrelated: "not in there\n" });
  const statusOf = (page) => cli("verify - --signers signers --json", { input: page }).json().signature.status;
  const page = cli("report r.json --format html --secrets-file unrelated").stdout;
  assert.deepEqual([statusOf(page), statusOf(forged(page))], ["trusted", "invalid"]);
  assert.equal(pp.verify(page, { signers })[0].accepted, true);
  assert.equal(cli("verify -", { input: page.slice(0, -100) }).status, 2);
  const redacted = cli("report r.json --format html --secrets-file secrets");
  assert.match(redacted.stderr, /signature of r.json is dropped/);
  assert.deepEqual([statusOf(redacted.stdout), redacted.stdout.includes('["Nightly"]')], ["absent", false]);
});
