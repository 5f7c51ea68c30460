import assert from "node:assert/strict";
import { test } from "node:test";
import { writeFiles } from "../support/cli.mjs";
import { play, project, publish, statuses } from "./project.mjs";

const notes = { whole: "marker-whole", inline: "marker-inline", second: "marker-2", extra: "marker-extra", pin: 4815 };

const p = project({
  "schemas/note_v1.yml": { type: "object", properties: { note: { type: ["string", "integer"] } } },
  "hosts.ini": `${Object.keys(notes).join("\n")}\nclean\n[all:vars]\nansible_connection=local\n`,
  "site.yml": [
    play(
      "all",
      Object.entries({ ...notes, clean: "marker" }).map(([host, note]) => ({
        ...publish(note),
        when: `inventory_hostname == '${host}'`,
      })),
    ),
  ],
  "vault-key": "right\n",
  "wrong-key": "wrong\n",
  whole: `db: ${notes.whole}\ndoor_pin: ${notes.pin}\n`,
  inline: notes.inline,
  second: notes.second,
  extra: notes.extra,
});
const encrypt = ["encrypt", "--vault-password-file", "vault-key", "whole", "inline", "second", "extra"];
assert.equal((await p.start(encrypt, { program: "ansible-vault" }).done).status, 0);
const inline = (name) => `${name}: !vault |\n${p.read(name).replaceAll(/^/gm, "  ")}\n`;
writeFiles(p.path, { "inline.yml": inline("inline") + inline("second"), "extra.yml": inline("extra") });

test("vaults and !vault values are opened with the run's password, as secrets files and as -e files", async () => {
  const own = ["--json", "--secrets-file", "whole", "--secrets-file", "inline.yml"];
  const run = await p.run(own, ["--vault-password-file", "vault-key", "-e", "@extra.yml"]);
  const withheld = Object.fromEntries(Object.keys(notes).map((host) => [host, "withheld"]));
  assert.deepEqual(statuses(run.json()), { ...withheld, clean: "available" });
  assert.doesNotMatch(run.stdout, /marker-|:4815/);
});

test("a secrets file that the run's password does not open stops it before it starts", async () => {
  const run = await p.run(["--json", "--secrets-file", "inline.yml"], ["--vault-password-file", "wrong-key"]);
  assert.deepEqual([run.status, run.json().diagnostics[0].code], [2, "encrypted_secrets"]);
  assert.doesNotMatch(run.stderr, /PLAY/);
});
