import assert from "node:assert/strict";
import { test } from "node:test";
import { history, idOf, night, seeded, timeOf } from "./nights.mjs";

const streaks = (place, ...args) =>
  Object.fromEntries(place.ask("failing", ...args).hosts.map(({ host, runs }) => [host, runs]));

test("failing gives each streak with its cause and its start, and is a gate", () => {
  const runs = [
    night(1, { a: 4, b: "disk_full", c: "disk_full" }),
    night(2, { a: "no_route", b: "disk_full", c: 4 }),
    night(3, { a: "no_route", b: "timeout", c: 4 }),
  ];
  const place = history(...runs);
  const shared = { work: "summary", operation: "summary", last_run: idOf(runs[2]), last_time: timeOf(3) };
  assert.deepEqual(place.ask("failing").hosts, [
    { host: "b", ...shared, runs: 3, since: timeOf(1), since_run: idOf(runs[0]), outcome: "failed", cause: "timeout" },
    {
      host: "a",
      ...shared,
      runs: 2,
      since: timeOf(2),
      since_run: idOf(runs[1]),
      outcome: "unreachable",
      cause: "no_route",
    },
  ]);
  const text = place.run(["history", "failing", "--runs", "3"]);
  assert.equal(text.status, 1);
  assert.match(text.stdout, /^timeout: .*\nhost +work +outcome +runs +since\nb +summary +failed +3 +2026-03-01T02/);
  assert.equal(place.run(["history", "failing", "--runs", "4"]).status, 0);
  assert.deepEqual(
    place.ask("runs").runs.map((run) => [run.id, run.newly_broken, run.newly_mended]),
    [
      [idOf(runs[2]), [], []],
      [idOf(runs[1]), ["a"], ["c"]],
      [idOf(runs[0]), ["b", "c"], []],
    ],
  );
});

test("check mode, other work and a run without the host neither start nor mend a streak", () => {
  const place = history(
    night(1, { a: "timeout", b: 4 }),
    night(2, { a: 4, b: "timeout" }, { checkMode: true }),
    night(3, { b: 4 }),
    night(4, { a: 4 }, { operation: null }),
    night(5, { a: "not_run", b: 4 }),
    night(6, { a: "timeout", b: 4 }),
  );
  assert.deepEqual(streaks(place), { a: 2 });
});

test("without an operation, runs of the same plays are one work", () => {
  const playing = (day, play, state) => night(day, { a: state }, { operation: null, plays: [play] });
  const place = history(playing(1, "Patch", "timeout"), playing(2, "Ping", 4), playing(3, "Patch", "timeout"));
  const [{ work, runs }] = place.ask("failing").hosts;
  assert.deepEqual([work, runs], ["Patch", 2]);
});

test("streaks and silences are those of a plain count, in whatever order the runs are added", () => {
  const random = seeded(20);
  const names = Array.from({ length: 40 }, (_, index) => `h${index}`);
  const states = [4, 4, null, "timeout", "no_route", "not_run", undefined];
  const nights = Array.from({ length: 30 }, (_, index) => ({
    day: index + 1,
    checkMode: random(6) === 0,
    hosts: Object.fromEntries(names.map((name) => [name, states[random(7)]]).filter(([, x]) => x !== undefined)),
  }));
  const place = history(
    ...nights
      .map(({ day, hosts, checkMode }) => [random(1000), night(day, hosts, { checkMode })])
      .sort(([left], [right]) => left - right)
      .map(([, bytes]) => bytes),
  );
  const failing = {};
  const silent = [];
  for (const name of names) {
    const told = nights.filter(({ checkMode, hosts }) => !checkMode && ![undefined, "not_run"].includes(hosts[name]));
    const streak = told.length - 1 - told.findLastIndex(({ hosts }) => typeof hosts[name] !== "string");
    if (streak > 0) failing[name] = streak;
    if (!nights.slice(-3).some(({ hosts }) => hosts[name] === 4 || hosts[name] === "timeout")) silent.push(name);
  }
  assert.ok(Object.keys(failing).length > 5 && silent.length > 3);
  assert.deepEqual(streaks(place), failing);
  const found = place.ask("silent", "--for", "3d", "--now", timeOf(30)).hosts.map(({ host }) => host);
  assert.deepEqual(found.sort(), silent.sort());
});

test("silent says since when and why, and is a gate", () => {
  const place = history(
    night(1, { gone: 4, lost: 4, mute: 4, well: 4, never: "no_route" }),
    night(9, { lost: "no_route", mute: null, well: 4, never: "no_route", fresh: "no_route" }),
  );
  const asked = ["silent", "--for", "7d", "--now"];
  assert.deepEqual(
    place.ask(...asked, timeOf(10)).hosts.map(({ host, reason, last_heard }) => [host, reason, last_heard]),
    [
      ["gone", "absent", timeOf(1)],
      ["lost", "not_reached", timeOf(1)],
      ["mute", "no_report", timeOf(1)],
      ["never", "not_reached", null],
    ],
  );
  assert.equal(place.run(["history", ...asked, timeOf(10)]).status, 1);
  assert.equal(place.run(["history", ...asked, timeOf(7)]).status, 0);
  assert.match(place.run(["history", "silent", "--for", "7"]).stderr, /--for takes a number and a unit/);
});

test("a host's values have gaps, and a change is told against the last value that was known", () => {
  const place = history(...[4, 4, "timeout", 4, null, 8].map((state, index) => night(index + 1, { a: state })));
  const { runs, fields } = place.ask("host", "a", "--select", "cpu_count");
  assert.deepEqual(
    runs.map(({ values, changed }) => [values[0], changed]),
    [
      [4, []],
      [4, []],
      [null, ["outcome", "cause"]],
      [4, ["outcome", "cause"]],
      [null, []],
      [8, ["cpu_count"]],
    ],
  );
  assert.deepEqual(fields, ["report.cpu_count"]);
  const misspelt = place.run(["history", "host", "a", "--select", "cpu_cont"]);
  assert.equal(misspelt.status, 2);
  assert.match(misspelt.stderr, /cpu_count/);
  assert.equal(place.ask("host", "b").diagnostics[0].code, "unknown_host");
  assert.equal(place.ask("failing", "--operation", "sumary").diagnostics[0].code, "unknown_operation");
});

test("a host's name stays text on a terminal", () => {
  const place = history(night(1, { "a\u001b[2J": "timeout" }, { operation: null, plays: ["p\u001b[2J"] }));
  for (const args of [["runs"], ["failing"], ["silent", "--for", "1s"], ["host", "a\u001b[2J"]]) {
    const { stdout } = place.run(["history", ...args]);
    assert.ok(stdout.includes("[2J") && !stdout.includes("\u001b"), stdout);
  }
});
