// What each version of Ansible printed in hosts.ansible.test.mjs. This needs neither Ansible nor root.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { imported } from "../fleet/support.mjs";
import { root } from "../support/cli.mjs";
import { assertImported } from "./troubles.mjs";

const captures = join(root, "tests/e2e/hosts/captures");
for (const version of readdirSync(captures)) {
  for (const file of readdirSync(join(captures, version))) {
    test(`real failures on ansible-core ${version}, in ${file}`, () => {
      const bytes = readFileSync(join(captures, version, file));
      const [result] = imported(["-"], { input: file.endsWith(".gz") ? gunzipSync(bytes) : bytes });
      assertImported(result, file.replace(/\.gz$/, ""));
    });
  }
}
