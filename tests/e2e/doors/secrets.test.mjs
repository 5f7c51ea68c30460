// A marker is planted in every string of a result, and must be in nothing that any door gives.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { load } from "playproof";
import { malformed, marker } from "../leaks/support.mjs";
import { folder, playproof, root } from "../support/cli.mjs";
import { doorsTo, doorsWhere } from "./doors.mjs";
import { edited, fieldsOf, project, set, validResults } from "./spoil.mjs";

const pp = await load();

const leaksIn = (answers, secret = marker) => doorsWhere(answers, ({ output }) => output.includes(secret));

/** `{ place: text }`, with the marker added to each string, and to each name of a key wherever that name stands. */
function plantings(result) {
  const text = JSON.stringify(result);
  return Object.fromEntries(
    fieldsOf(result).flatMap(([path, value]) => [
      [`the name ${path.at(-1)}`, text.replaceAll(`"${path.at(-1)}"`, `"${path.at(-1)}${marker}"`)],
      ...(typeof value === "string" || value === null
        ? [[path.join("/"), edited(result, path, set(`${value ?? "/"}${marker}`))]]
        : []),
    ]),
  );
}

for (const [index, { name, operation, result }] of validResults.entries()) {
  test(`a supplied secret anywhere in ${name} is in no output`, () => {
    const given = index % 2 ? "catalog" : "contract";
    const planted = Object.entries(plantings(result));
    const doors = doorsTo(project, operation, { given, secrets: [marker] });
    const answers = doors.libraries(planted.map(([, text]) => text));
    assert.deepEqual(
      planted.flatMap(([place], at) => leaksIn(answers[at]).map((door) => `${place}: ${door}`)),
      [],
    );

    // The command line gets all the places at once that leave the result sound, and so reach its outputs.
    const places = new Set(planted.filter((_, at) => answers[at]["pp.import"].holds).map(([place]) => place));
    const everywhere = fieldsOf(result)
      .filter(([path, value]) => places.has(path.join("/")) && value !== null)
      .reduce((text, [path, value]) => edited(JSON.parse(text), path, set(value + marker)), JSON.stringify(result));
    const printed = doors.all(everywhere);
    assert.deepEqual(leaksIn(printed), []);
    assert.equal(printed["report input --format html"].holds, true);
    assert.ok(leaksIn(doorsTo(project, operation, { given }).libraries([everywhere])[0]).includes("pp.import"));
  });
}

test("a supplied secret that a report holds as a number is in no output", () => {
  const { operation, result } = validResults[0];
  const text = edited(result, ["operation_result", "hosts", "web1", "data", "load"], set(48151623));
  assert.deepEqual(leaksIn(doorsTo(project, operation, { secrets: ["48151623"] }).all(text), "48151623"), []);
});

test("a supplied secret in the names and reports of a log or of events is in no output", () => {
  const doors = doorsTo(project, "host_summary", { given: "contract", secrets: [marker] });
  for (const capture of ["console.log", "posix.json", "posix.jsonl", "runner-events.jsonl"]) {
    const planted = readFileSync(join(root, project, "all-seven-counters/captures", capture), "utf8")
      .replaceAll(/Be failed|Touch every counter|web3/g, `$&${marker}`)
      .replaceAll(/("role": ?)"web"/g, `$&, "comment": "${marker}"`);
    const [answers] = doors.libraries([planted]);
    assert.deepEqual(
      [planted.includes(marker), answers["pp.import"].holds, leaksIn(answers)],
      [true, true, []],
      capture,
    );
  }
});

test("no call quotes a malformed input", () => {
  const answers = doorsTo(project, "host_summary", { given: "contract" }).libraries(Object.values(malformed));
  assert.deepEqual(
    Object.keys(malformed).flatMap((what, at) => leaksIn(answers[at]).map((door) => `${what}: ${door}`)),
    [],
  );
});

test("a supplied secret in what is asked of a run is refused, and not repeated", () => {
  const text = JSON.stringify(validResults[0].result);
  const checks = `- {name: a, fail_if: "${marker} +", ${marker}: 1}`;
  const cwd = folder({ run: text, secrets: marker, hosts: `web1\n${marker}\n`, "checks.yml": checks });
  for (const flags of [
    ["--expect-hosts", "hosts"],
    ["--list", marker],
    ["--checks", "checks.yml"],
    ["--fail-if", `${marker} > 1`],
    ["--allow", `${marker}=1`],
    ["--expect", marker],
    ["--expect", `${marker}:failed=0`],
  ]) {
    const { status, stdout, stderr } = playproof(["triage", "run", "--secrets-file", "secrets", ...flags], { cwd });
    assert.deepEqual([status, (stdout + stderr).includes(marker), /secret/.test(stderr)], [2, false, true], `${flags}`);
  }
  const secrets = [marker];
  for (const call of [
    () => pp.triage(text, { secrets, expectHosts: ["web1", marker] }),
    () => pp.triage(text, { secrets, allow: [`${marker}=1`] }),
    () => pp.triage(text, { secrets, checks }),
    () => pp.hosts(text, [marker], { secrets }),
    () => pp.report(text, { secrets, format: "csv", hosts: [marker] }),
  ]) {
    assert.throws(call, (error) => /secret/.test(error.message) && !inspect(error, { depth: null }).includes(marker));
  }
});

test("a secret is not repeated as an operation, nor from checks that had to escape it", () => {
  const text = JSON.stringify(validResults[0].result);
  const secret = `${marker}\\"it's`;
  for (const call of [
    () => pp.triage(text, { secrets: [secret], checks: [{ name: "a", that: `${secret} +` }] }),
    () => pp.triage(text, { secrets: [secret], checks: [{ name: "a", that: "true", [secret]: 1 }] }),
    () => pp.triage(text, { secrets: [secret], catalog: pp.catalog(), operation: secret }),
  ]) {
    assert.throws(
      call,
      (error) => error.name === "PlayproofError" && !JSON.stringify(error.diagnostics).includes(marker),
    );
  }
});

test("a secret that happens to be in playproof's own words refuses no rule", () => {
  const [text, secrets] = [JSON.stringify(validResults[0].result), ["reach", "97"]];
  assert.equal(pp.triage(text, { secrets, allow: ["unreachable=97%"] }).gates.length > 0, true);
  assert.deepEqual(pp.hosts(text, ["unreachable"], { secrets }), pp.hosts(text, ["unreachable"]));
  const cwd = folder({ secrets: secrets.join("\n") });
  assert.match(
    playproof(["triage", "absent", "--secrets-file", "secrets", "--list", "faild"], { cwd }).stderr,
    /`failed`/,
  );
});
