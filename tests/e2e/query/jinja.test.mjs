// Jinja2 is the judge: wherever it gives a value for known data, a query gives the same.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { randomSource } from "../../parity/support/random.mjs";
import { root } from "../support/cli.mjs";
import { fleetWith } from "./support.mjs";

const random = randomSource(Number(process.env.PLAYPROOF_SEED ?? 18));
const { pick } = random;
const numbers = [0, 1, 2, 3, -1, -7, 10, 255, 0.5, 2.5, -1.5, 0.125, 2.675, 1000.25];
const texts = ["", "a", "A", "ab", "Web1", "web", "b c", "München", "ÉCOLE", "Привет", "東京", "/var/log"];
const versions = ["1", "1.0", "1.10", "1.9", "2.0b1", "2.0.1", "5.15.0-91-generic", "5.15.0-101-generic", "01.9"];
const sizes = ["0", "512", "1K", "1.5 MB", "10GB", "2 k", ".5M", "3 bytes", "1Mb", "lots"];

const listOf = (items) => ({ type: "array", items });
const [number, string] = [{ type: "number" }, { type: "string" }];
const disk = { type: "object", properties: { name: string, size: number } };
const schema = {
  type: "object",
  properties: {
    ...{ x: number, y: number, s: string, t: string, v: string, size: string, flag: { type: "boolean" } },
    ...{ xs: listOf(number), ss: listOf(string), disk, disks: listOf(disk) },
  },
};

const some = (make) => Array.from({ length: pick([0, 1, 2, 3, 3]) }, make);
const anyDisk = () => ({ name: pick(texts), size: pick(numbers) });
const anyReport = () => ({
  ...{ x: pick(numbers), y: pick(numbers), s: pick(texts), t: pick(texts), v: pick(versions), size: pick(sizes) },
  ...{ flag: pick([true, false]), xs: some(() => pick(numbers)), ss: some(() => pick(texts)) },
  ...{ disk: anyDisk(), disks: some(anyDisk) },
});

// N, S, B, NS and SS stand for a number, a text, a condition and lists of the first two. Most forms have no
// parentheses, so that precedence is tested too.
const leaves = {
  N: ["x", "y", "disk.size", "disk['size']", "1_000", "1e2", ...numbers.map(String)],
  S: ["s", "t", "disk.name", '"it\'s"', ...texts.map((text) => `'${text}'`)],
  B: ["flag", "true", "False"],
  NS: ["xs", "(disks | map(attribute='size') | list)"],
  SS: ["ss", "(disks | map(attribute='name') | list)"],
};
const forms = {
  N: [
    ...["+", "-", "*", "/", "//", "%"].map((sign) => `N ${sign} N`),
    ...[
      "(N)",
      "-(N)",
      "-x | abs",
      "N | abs",
      "N | round",
      "N | round(2)",
      "N | round(1, 'ceil')",
      "N | round(0, 'floor')",
    ],
    ...["(S) | length", "(NS) | length", "(NS) | sum", "(NS) | min", "(NS) | max | default(0)", "(NS)[-1]", "xs.0"],
    ...[
      "disks | sum(attribute='size')",
      "size | human_to_bytes",
      "(N if B else N)",
      "(N or N)",
      "x | default(N, true)",
    ],
  ],
  S: ["S + S", "S | lower", "(SS) | min", "(SS) | max", "(SS)[1] | default(S)", "(S if B else S)", "(S and S)"],
  B: [
    ...["==", "!=", "<", "<=", ">", ">="].flatMap((sign) => [`N ${sign} N`, `S ${sign} S`, `NS ${sign} NS`]),
    ...[
      "N < N <= N",
      "B and B",
      "B or B",
      "not B",
      "(B)",
      "not (N)",
      "N in NS",
      "S not in SS",
      "S in S",
      "S in ('a', 'web')",
    ],
    ...["(S).startswith(S)", "(S).endswith(('b', '1'))", "xs[2] is defined", "x is not none", "(B if B else B)"],
    ...["<", "ge", "==", "!="].flatMap((sign) =>
      versions.slice(2, 7).map((other) => `v is version('${other}', '${sign}')`),
    ),
  ],
  NS: ["[N, N]", "NS + NS"],
  SS: ["[S, S,]", "SS + SS"],
};

function anyExpression(kind, depth) {
  if (depth === 0) return pick(leaves[kind]);
  const form = pick(forms[kind]);
  // Jinja2 would take the `if` after a test for its argument.
  const whole = form.includes(" is ") ? `(${form})` : form;
  return whole.replace(/\b(NS|SS|N|S|B)\b/g, (part) => anyExpression(part, pick([0, depth - 1, depth - 1])));
}

/** The Python that Ansible itself runs on has both Jinja2 and Ansible's plugins. */
function judge(expressions, reports) {
  const program = execFileSync("sh", ["-c", "command -v ansible-playbook"], { encoding: "utf8" }).trim();
  const [python, ...flags] = readFileSync(program, "utf8").split("\n")[0].slice(2).trim().split(" ");
  const input = JSON.stringify({ expressions, reports });
  return JSON.parse(
    execFileSync(python, [...flags, join(root, "tests/e2e/query/judge.py")], { input, maxBuffer: 1 << 28 }),
  );
}

test("generated expressions mean what Jinja2 makes of them", () => {
  const reports = Array.from({ length: 10 }, anyReport);
  const expressions = Array.from({ length: 900 }, () =>
    anyExpression(pick(["N", "N", "S", "B", "B", "NS"]), pick([1, 2, 3])),
  );
  const run = fleetWith(schema, Object.fromEntries(reports.map((report, index) => [`h${index}`, report])));

  const done = run("query", "--json", ...expressions.map((expression) => `--select=${expression}`));

  assert.equal(done.status, 0, done.stderr);
  const { rows } = done.json();
  let compared = 0;
  for (const [host, answers] of judge(expressions, reports).entries()) {
    for (const [column, answer] of answers.entries()) {
      if (answer === null) continue;
      const place = `${expressions[column]} on ${JSON.stringify(reports[host])}`;
      assert.equal(JSON.stringify(rows[host].values[column]), JSON.stringify(answer[0]), place);
      compared += 1;
    }
  }
  assert.ok(compared > 0.8 * reports.length * expressions.length, `only ${compared} answers were compared`);
});
