// Holds the calls that the stand-ins answered against the documentation of the real modules.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { answeredCalls } from "./support.mjs";

const common = new Set(["changed", "failed", "skipped", "unreachable", "msg", "exception"]);
const isNumber = (value) => /^\d+(\.\d+)?$/.test(String(value));
const fits = { bool: (value) => typeof value === "boolean", int: isNumber, float: isNumber, list: Array.isArray };

function checkArguments(action, args, options) {
  for (const [name, value] of Object.entries(args)) {
    if (name.startsWith("_")) continue;
    const option = options[name] ?? Object.values(options).find((candidate) => candidate.aliases?.includes(name));
    assert.ok(option, `${action} has no option ${name}`);
    const values = [value].flat();
    if (option.type === "list" && typeof value === "string") assert.doesNotMatch(value, /[[,]/);
    else
      assert.ok(
        (fits[option.type] ?? ((text) => typeof text === "string" || !option.type))(value),
        `${action}: type of ${name}`,
      );
    const choices = option.choices && (Array.isArray(option.choices) ? option.choices : Object.keys(option.choices));
    if (choices) for (const one of values) assert.ok(choices.includes(one), `${action}: ${name} cannot be ${one}`);
  }
  for (const [name, option] of Object.entries(options)) {
    if (option.required && name !== "free_form") assert.ok(name in args, `${action} needs ${name}`);
  }
}

function checkReturned(where, result, documented) {
  for (const [name, value] of Object.entries(result)) {
    if (common.has(name)) continue;
    assert.ok(name in documented, `${where} does not return ${name}`);
    const inner = documented[name].contains;
    if (!inner) continue;
    // `updates` is keyed by update ID.
    for (const row of name === "updates" ? Object.values(value) : [value].flat())
      checkReturned(`${where}.${name}`, row, inner);
  }
}

/** `expected` names modules that must have been called. Those that this Ansible lacks skip the test. */
export function checkAgainstDocumentation(t, expected) {
  const calls = answeredCalls.filter((call) => call.action && call.action !== "gather_facts");
  const actions = [...new Set(calls.map((call) => call.action))];
  for (const name of expected)
    assert.ok(
      actions.some((action) => action.endsWith(`.${name}`)),
      `${name} was never called`,
    );
  const printed = spawnSync("ansible-doc", ["--json", ...actions], { input: "", encoding: "utf8", maxBuffer: 1 << 26 });
  const manuals = JSON.parse(printed.stdout);
  for (const { action, args, result } of calls.filter((call) => call.action in manuals)) {
    checkArguments(action, args, manuals[action].doc.options ?? {});
    if (action.includes(".windows.")) checkReturned(action, result, manuals[action].return ?? {});
  }
  const absent = actions.filter((action) => !(action in manuals));
  if (absent.length > 0) t.skip(`this Ansible has no ${absent.join(", ")}`);
}
