import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "playproof";
import { load as loadVerifier } from "playproof/verify";
import { dataSchema, resultContract, runResult } from "./support/fixtures.mjs";
import { watchMemories } from "./support/memories.mjs";

const pp = await load();
const contract = pp.contract(resultContract);
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

const disks = pp.contract({
  ...resultContract,
  data_schema: {
    properties: {
      "up-time": { type: "number" },
      disks: {
        type: ["array", "null"],
        items: { properties: { mount: { type: "string" }, used: { type: ["integer", "null"] } } },
      },
    },
  },
});

/** A run of format 1.1 in which each host has its report, or none for null. */
function runWith(reports) {
  const run = runResult();
  const { web1: available, web2: missing } = run.operation_result.hosts;
  const course = (host) => ({
    groups: [`zone of ${host}`],
    impact: "none",
    cause: null,
    failures: [],
    last_task: null,
  });
  const each = (make) => Object.fromEntries(Object.entries(reports).map(([host, data]) => [host, make(host, data)]));
  run.targets.hosts = each((host) => ({ ...runResult().targets.hosts.web1, ...course(host) }));
  run.operation_result.hosts = each((_, data) => (data ? { ...available, data } : missing));
  run.operation_result.complete = Object.values(reports).every(Boolean);
  return { ...run, version: "1.1", started_at: null, finished_at: null, cause: null, plays: [] };
}

const fleet = runWith({
  web2: { "up-time": 1.5, disks: [{ mount: 'C:\\"}]', used: 7 }, { used: null }, { mount: "/", used: 0 }] },
  "é\n": { disks: [] },
  db: null,
  web10: { "up-time": 1e3, disks: null },
  app: { disks: [{ used: 2 ** 40 }] },
});
const inOrder = ["app", "db", "web10", "web2", "é\n"];
const layouts = [
  JSON.stringify(fleet),
  JSON.stringify(fleet).replaceAll('"data":', '"data": '),
  `\ufeff${JSON.stringify(fleet, null, 2).replaceAll("\n", "\r\n")}`,
];

test("a view gives the entries that were written, in byte order and by page", async () => {
  const small = (await loadVerifier()).contract(disks.toJSON());
  const expected = inOrder.map((host) => [host, fleet.operation_result.hosts[host]]);
  for (const input of [...layouts, fleet.operation_result]) {
    for (const reader of [disks, small]) {
      const { view } = reader.open(input);
      const status = input === fleet.operation_result ? null : "succeeded";
      assert.deepEqual([view.size, view.complete, view.status, view.global()], [5, false, status, null]);
      assert.deepEqual(view.entries(), expected);
      assert.deepEqual(view.entries({ offset: 1, limit: 2 }), expected.slice(1, 3));
      assert.deepEqual([view.entries({ offset: 9 }), view.entries({ limit: 0 })], [[], []]);
      for (const [host, entry] of expected) assert.deepEqual(view.entry(host), entry);
      for (const absent of ["web", "zz", "", "__proto__", undefined]) assert.equal(view.entry(absent), undefined);
    }
  }
});

test("a column has a number for each row, and NaN for what is unknown", () => {
  for (const input of layouts) {
    const { view } = disks.open(input);
    assert.deepEqual(view.column("used", { rows: "disks" }), Float64Array.of(2 ** 40, NaN, NaN, 7, NaN, 0));
    assert.deepEqual(view.column("up-time"), Float64Array.of(NaN, NaN, 1000, 1.5, NaN));
    assert.deepEqual(view.column("disks | length > 0"), Float64Array.of(1, NaN, NaN, 1, 0));
  }
  const { view } = disks.open(fleet);
  assert.throws(() => view.column("usd", { rows: "disks" }), { code: "unknown_name", message: /`used`/ });
  assert.throws(() => view.column("mount", { rows: "disks" }), { code: "wrong_type" });
  assert.throws(() => view.entries({ limit: -1 }), { code: "invalid_argument" });
});

const admitted = (content, options) => pp.intake([{ name: "run", content }], { ...options, withData: false }).runs[0];

test("cells give fields of any kind, and tell what is absent from what is null", () => {
  const { web2, app } = fleet.operation_result.hosts;
  for (const input of [...layouts, fleet.operation_result]) {
    for (const view of [disks.open(input).view, pp.view(admitted(input, { contract: disks }))]) {
      assert.deepEqual(view.cells([["disks"], ["up-time"], ["disks", "used"]]), {
        hosts: inOrder,
        counts: [1, null, 1, 1, 1],
        columns: [
          [app.data.disks, null, web2.data.disks, []],
          [undefined, 1000, 1.5, undefined],
          [undefined, null, undefined, undefined],
        ],
      });
      assert.deepEqual(view.cells([["used"], ["mount"], []], { rows: ["disks"] }), {
        hosts: inOrder,
        counts: [1, null, null, 3, 0],
        columns: [
          [2 ** 40, 7, null, 0],
          [undefined, 'C:\\"}]', undefined, "/"],
          [...app.data.disks, ...web2.data.disks],
        ],
      });
      assert.deepEqual(view.cells([], { rows: ["up-time", "none"] }).counts, Array(5).fill(null));
      assert.throws(() => view.cells(["used"]), { code: "invalid_argument" });
    }
  }
});

test("intake can leave the data to a view, which answers as the run's fleet does", () => {
  const run = admitted(fleet, { contract: disks });
  const result = structuredClone(fleet);
  result.operation_result.hosts.db.error.message = "The run finished without publishing this report.";
  const withoutData = structuredClone(result);
  for (const entry of Object.values(withoutData.operation_result.hosts)) if (entry.data) delete entry.data;
  assert.deepEqual(run.result, withoutData);
  assert.deepEqual(pp.import(run), [result]);

  const view = pp.view(run);
  assert.deepEqual([view.size, view.complete, view.status], [5, false, "succeeded"]);
  assert.deepEqual(Object.fromEntries(view.entries()), result.operation_result.hosts);
  assert.deepEqual(view.column("up-time"), Float64Array.of(NaN, NaN, 1000, 1.5, NaN));
  const question = { rows: "disks", where: "used > 1", select: ["mount", "group_names", "host.outcome"] };
  for (const each of [run, admitted(fleet), admitted(runResult({ disks: [{ used: "1" }] }), { contract: disks })])
    assert.deepEqual(pp.view(each).query(question), pp.query(each, question));
  assert.throws(() => pp.view(structuredClone(run)), { code: "invalid_argument" });
  assert.throws(() => pp.triage(fleet, { withData: false }), { code: "invalid_argument" });
});

test("the view of a checked run shows no rejected report, and a run that does not hold together has none", () => {
  const view = pp.view(admitted(runResult({ role: "mail", cpu_count: 1 }), { contract, secrets: ["web2"] }));
  assert.deepEqual([view.entry("web1").status, view.entry("web1").data], ["invalid", null]);
  assert.deepEqual(view.cells([[]]).columns, [[]]);
  assert.doesNotMatch(JSON.stringify([view.entries(), view.cells([]), view.query()]), /web2|mail/);
  const contradictory = admitted({ ...runResult(), exit_code: 2 }, { contract });
  assert.throws(() => pp.view(contradictory), { code: contradictory.diagnostics[0].code });
});

test("a view answers a query as a fleet of its run does, with and without secrets", () => {
  const questions = [
    {},
    { rows: "disks", where: "used > 1", sort: "used", descending: true, limit: 1, select: ["item", "group_names"] },
    { where: "host.outcome == 'unchanged' and 'zone of db' in group_names", select: ["host.report_status", "disks"] },
    { sort: "inventory_hostname", select: ["inventory_hostname", "group_names[0]", "host.impact", "host.cause"] },
  ];
  for (const secrets of [[], ["web1", "zone of app"]]) {
    for (const input of layouts) {
      const { view } = disks.open(input, { secrets });
      for (const question of questions) {
        assert.deepEqual(view.query(question), pp.query(input, { ...question, contract: disks, secrets }));
      }
    }
  }
  assert.deepEqual(disks.open(fleet).view.query(questions[1]).rows, [
    { host: "app", item: 0, values: [{ used: 2 ** 40 }, ["zone of app"]] },
  ]);
});

test("a global report is the only row", () => {
  const run = runResult();
  const { web1 } = run.operation_result.hosts;
  Object.assign(run.operation_result, { scope: "global", hosts: {}, global: web1, complete: true });
  const { view } = pp.contract({ ...resultContract, scope: "global" }).open(run);
  assert.deepEqual([view.size, view.entries(), view.entry("web1"), view.global()], [0, [], undefined, web1]);
  assert.deepEqual(view.column("cpu_count"), Float64Array.of(4));
});

test("open rejects what verify rejects, and shows no secret", () => {
  for (const input of [runResult({ role: "mail" }), { ...runResult(), exit_code: 2 }, '{"version":', "", { a: NaN }]) {
    assert.deepEqual(contract.open(input), { ok: false, diagnostics: contract.verify(input).diagnostics });
  }
  assert.deepEqual(codesOf(contract.open(runResult(), { secrets: ["größer"] })), ["supplied_secret"]);
  const secrets = ["web2", "No report"];
  const entries = contract.open(runResult(), { secrets }).view.entries();
  assert.deepEqual(entries, Object.entries(contract.read(runResult(), { secrets }).result.operation_result.hosts));
  assert.doesNotMatch(JSON.stringify(entries), /web2|No report/);
});

test("a view keeps its answers when its bytes and secrets change, and while many others are opened", () => {
  const views = Array.from({ length: 40 }, (_, index) => {
    const bytes = Buffer.from(JSON.stringify(runResult({ role: "db", cpu_count: index + 1 })));
    const secrets = ["web2"];
    const { view } = contract.open(bytes, { secrets });
    bytes.fill(0);
    secrets.pop();
    return view;
  });
  for (const [index, view] of [...views.entries(), ...views.entries()]) {
    assert.deepEqual([view.entry("web1").data.cpu_count, view.entry("web2")], [index + 1, undefined]);
  }
});

test("open takes at most twice its input, and 10,000 calls leave memory flat", async (t) => {
  const memories = watchMemories(t);
  const reader = (await load()).contract(resultContract);
  const size = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  const small = Buffer.from(JSON.stringify(runResult()));
  const kept = reader.open(small).view;
  const before = size();
  for (let index = 0; index < 10_000; index++) assert.equal(reader.open(small).view.size, 2);
  assert.deepEqual([size(), kept.entry("web1").status], [before, "available"]);

  const hosts = Array.from({ length: 8000 }, (_, index) => [`host${index}`, { role: "db", cpu_count: 1 }]);
  const large = Buffer.from(JSON.stringify(runWith(Object.fromEntries(hosts))));
  for (let index = 0; index < 3; index++) assert.equal(reader.open(large).view.size, 8000);
  assert.ok(size() - before <= 2 * large.length);
});

const grown = { ...dataSchema, properties: { ...dataSchema.properties, cores: { type: "integer" } } };
const newer = pp.contract({ ...resultContract, data_schema: grown });
const madeUnder = (maker, data) => ({ ...runResult(data), schema_digest: maker.schema.digest });

test("a result of a previous contract is accepted on request, and is checked against that contract", () => {
  const stored = madeUnder(contract);
  assert.deepEqual(codesOf(newer.read(stored)), ["schema_changed"]);
  for (const previous of [[disks, contract], [resultContract]]) {
    assert.deepEqual(newer.read(stored, { previous, expected: grown }), {
      ok: true,
      result: stored,
      match: "compatible",
    });
    assert.equal(newer.verify(stored, { previous, audit: true }).consistent, true);
    assert.deepEqual(newer.open(stored, { previous }).view.column("cores"), Float64Array.of(NaN, NaN));
  }
  const withCores = { role: "db", cpu_count: 1, cores: 2 };
  assert.deepEqual(codesOf(newer.open(madeUnder(contract, withCores), { previous: [contract] })), ["unknown_property"]);
  assert.equal(newer.read(madeUnder(newer, withCores), { previous: [contract], expected: grown }).match, "same");
  assert.deepEqual(codesOf(newer.read(stored, { previous: [disks] })), ["schema_changed"]);
  // The reader's types do not fit what that contract allows.
  assert.equal(newer.read(madeUnder(disks, {}), { previous: [disks], expected: grown }).match, "breaking");
  // Without a digest, it is of the first contract that it meets.
  assert.equal(newer.verify(fleet.operation_result, { previous: [contract, disks] }).consistent, true);
  assert.throws(() => newer.read(stored, { previous: contract }), { code: "invalid_argument" });
  assert.throws(() => newer.open(stored, { previous: [{}] }), { name: "PlayproofError" });
});

test("a question to a result of a previous contract may name what was added, and not what changed its type", () => {
  const withFields = (properties) => pp.contract({ ...resultContract, data_schema: { type: "object", properties } });
  const earlier = withFields({ size: { type: "string" }, role: { enum: ["web"] } });
  const later = withFields({ size: { type: "number" }, role: { enum: ["web", "db"] }, cores: { type: "number" } });
  const { view } = later.open(madeUnder(earlier, { size: "5", role: "web" }), { previous: [earlier] });
  assert.deepEqual(view.query({ where: "role != 'db'", select: ["cores"] }).rows[0].values, [null]);
  assert.deepEqual(view.query().rows[0].values, ["5", "web"]);
  for (const where of ["size != 5", "cores > 1 or size != 5"])
    assert.throws(() => view.query({ where }), { code: "wrong_type" });
});

test("added properties can be ignored, and nothing else is", () => {
  const options = { expected: dataSchema, ignoreAddedProperties: true };
  const result = madeUnder(newer, { role: "db", cpu_count: 1, cores: 2 });
  assert.equal(newer.read(result, { expected: dataSchema }).match, "breaking");
  assert.deepEqual(newer.read(result, options), { ok: true, result, match: "compatible" });
  assert.deepEqual(codesOf(newer.open(madeUnder(newer, { role: "db", cpu_count: 1, cores: "2" }), options)), [
    "wrong_type",
  ]);

  const matchOf = (expected, served) =>
    pp.contract({ ...resultContract, data_schema: served }).read("", { ...options, expected }).match;
  const rows = (properties, rest) => ({ type: "array", items: { type: "object", properties, ...rest } });
  const [a, b] = [{ type: "string" }, { type: "integer" }];
  assert.equal(matchOf(rows({ a }), rows({ a, b }, { required: ["b"] })), "compatible");
  assert.equal(matchOf({ type: "array" }, rows({ b })), "compatible");
  const needsB = { required: ["b"] };
  assert.equal(matchOf(rows({}, { ...needsB, additionalProperties: true }), rows({ b }, needsB)), "compatible");
  assert.equal(matchOf(rows({ a }), rows({ a: b, b })), "breaking");
  assert.equal(matchOf(rows({ a }, { required: ["a"] }), rows({ b })), "breaking");
  assert.equal(matchOf(rows({ a }), rows({ b }, { additionalProperties: true })), "breaking");
});

test("a schema is a Standard Schema", () => {
  const { version, vendor, validate } = disks.schema["~standard"];
  const value = { disks: [{ used: 1 }] };
  assert.deepEqual([version, vendor, validate(value)], [1, "playproof", { value }]);
  assert.deepEqual(
    validate({ disks: [{}, { used: "1" }] }).issues.map(({ path }) => path),
    [["disks", 1, "used"]],
  );
  const integer = pp.schema("type: integer")["~standard"];
  for (const wrong of ["1", undefined, NaN, new Uint8Array([49])])
    assert.equal(integer.validate(wrong).issues.length, 1);
  assert.deepEqual(pp.schema("type: string")["~standard"].validate("a"), { value: "a" });
});
