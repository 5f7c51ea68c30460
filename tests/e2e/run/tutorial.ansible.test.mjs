// Follows a page of the manual: a block with a file name is saved, and a `console` block is typed into one shell.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { binary, folder, root, start } from "../support/cli.mjs";

const separator = "--- next command ---";

/** What the page shows as a command's output, where `...` stands for any text. */
function shown(lines) {
  const literal = lines.map((line) => (line === "..." ? line : `${line}\n`)).join("");
  const parts = literal.split("...").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join("[^]*")}$`);
}

async function follow(path) {
  // An `sh` block names the project's own scripts, which CI runs by themselves.
  const page = readFileSync(join(root, path), "utf8").replace(/^```sh\n.*?^```$/gms, "");
  const cwd = folder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(root, join(cwd, "node_modules/playproof"));
  const script = ["exec 2>&1"];
  const steps = [];
  for (const [, language, name, body] of page.matchAll(/^```(\w+) ?(\S*)\n(.*?)^```$/gms)) {
    assert.equal(language === "console", name === "", "a sample is either a file or a console session");
    if (name) script.push(`mkdir -p ${dirname(name)}; cat > ${name} <<'END'\n${body}END`);
    for (const session of name ? [] : body.split(/^\$ /m).slice(1)) {
      const [command, ...output] = session.trimEnd().split("\n");
      script.push(`${command} || echo "failed: $?"`, `echo '${separator}'`);
      steps.push({ command, output });
    }
  }
  // Ansible's own search can find a version manager's shim that has no Python behind it.
  const interpreter = { ANSIBLE_PYTHON_INTERPRETER: "/usr/bin/python3" };
  const env = { PATH: `${dirname(binary)}:${process.env.PATH}`, XDG_DATA_HOME: folder(), ...interpreter };
  const { stdout } = await start(["-c", script.join("\n")], { program: "bash", cwd, env }).done;
  const printed = stdout.split(`${separator}\n`);
  assert.ok(steps.length > 0);
  for (const [index, { command, output }] of steps.entries()) {
    assert.match(printed[index], shown(output), `${command}\n${printed[index]}`);
  }
}

test("the tutorial's commands print what it shows", () => follow("docs/tutorial.md"));
test("the commands of the page on writing a report print what it shows", () => follow("docs/drafts.md"));
test("the README's commands print what it shows", () => follow("README.md"));
test("the commands of the page on queries print what it shows", () => follow("docs/query.md"));
test("the commands of the page on history print what it shows", () => follow("docs/history.md"));
