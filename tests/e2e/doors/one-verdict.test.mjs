// A valid result is spoilt in every field, and every door must judge it alike. Ajv tells what none may accept.
import assert from "node:assert/strict";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { randomSource } from "../../parity/support/random.mjs";
import { pick, removeAll, visit } from "../dashboard/page.mjs";
import { doorsTo, doorsWhere } from "./doors.mjs";
import { project, resultSchema, spoilt, stray, validResults } from "./spoil.mjs";

const ajv = new Ajv({ strict: false, validateFormats: false });
const hasResultShape = ajv.compile(resultSchema);

/** The JSON Schema describes what playproof writes. Its reader also takes a result without these keys. */
const lenient = /^(schema_digest|diagnostics\/\d+\/(host|path)) removed$/;

function breaksASchema(text, contract) {
  const result = JSON.parse(text);
  if (!hasResultShape(result)) return true;
  const entries = [...Object.values(result.operation_result?.hosts ?? {}), result.operation_result?.global];
  return entries.some((entry) => entry?.status === "available" && !ajv.validate(contract.data_schema, entry.data));
}

/** What is wrong with the answers to one spoilt result. */
function faultsIn(answers, { field, name, text }, contract) {
  const { holds, codes } = answers["C++ api::verify"];
  const inReport = /\/data(\/|$)/.test(field);
  const faults = {
    [`differ from verify, which says ${codes[0] ?? "consistent"}`]: (answer) => answer.holds === !holds,
    [`give another reason than ${codes[0]}`]: (answer) => answer.codes && !holds && !answer.codes.includes(codes[0]),
    "accept what Ajv refuses": (answer) => answer.holds && !lenient.test(name) && breaksASchema(text, contract),
    "show a rejected report": ({ output }) => inReport && !holds && output.includes(stray),
  };
  return Object.entries(faults).flatMap(([fault, condition]) => {
    const doors = doorsWhere(answers, condition).map((door) => `${door} (${answers[door].codes?.[0] ?? ""})`);
    return doors.length > 0 ? [`${name}: ${doors.join(", ")} ${fault}`] : [];
  });
}

const kindOf = ({ field }) => field.replace(/hosts\/[^/]+/, "hosts/*").replace(/\/\d+/g, "/*");
const seenOnTheCommandLine = new Set();

for (const [seed, { name, operation, result }] of validResults.entries()) {
  const given = seed % 2 ? "catalog" : "contract";

  test(`${name}, spoilt in every field, gets one verdict under its ${given}`, () => {
    const doors = doorsTo(project, operation, { given });
    assert.deepEqual(
      doorsWhere(doors.all(JSON.stringify(result)), ({ holds }) => holds === false),
      [],
    );

    const random = randomSource(seed);
    const cases = random.shuffled(spoilt(result, random));
    const answers = doors.libraries(cases.map(({ text }) => text));
    const contract = doors.contract.toJSON();
    const faults = cases.flatMap((each, index) => {
      // A process costs more than a call, so the command line gets one case for each kind of field.
      if (!seenOnTheCommandLine.has(kindOf(each))) Object.assign(answers[index], doors.commandLine(each.text));
      seenOnTheCommandLine.add(kindOf(each));
      return faultsIn(answers[index], each, contract);
    });
    assert.deepEqual(faults.sort(), []);

    const accepted = answers.filter((answer) => answer["C++ api::verify"].holds).length;
    assert.ok(accepted > 5 && accepted < cases.length / 2, `${accepted} of ${cases.length} were accepted`);
  });
}

test("the page gives that verdict too, on a sample", async (t) => {
  const { operation, result } = validResults[1];
  const doors = doorsTo(project, operation, { given: "contract" });
  const random = randomSource(1);
  const cases = random.shuffled(spoilt(result, random)).slice(0, 80);
  const verdicts = doors.libraries(cases.map(({ text }) => text)).map((answers) => answers["C++ api::verify"]);
  // One case for each reason that verify gives, and one that it accepts.
  const sample = new Map(verdicts.map(({ codes }, index) => [codes[0], cases[index]]));
  assert.ok(sample.has(undefined) && sample.size > 5);

  const page = await visit(t);
  for (const [code, { field, name, text }] of sample) {
    await pick(page, { "contract.json": doors.contract.toJSON(), "result.json": text });
    const shown = await page.locator("main").innerText();
    assert.equal(await page.locator('[data-check="consistent"]').count(), code ? 0 : 1, name);
    if (code) assert.ok(shown.includes(code), `${name}: no ${code} in ${shown}`);
    if (code && field.includes("/data")) assert.ok(!shown.includes(stray), name);
    await removeAll(page);
  }
});
