// The operations that can run for real, on this machine. They write only in temporary folders.
import assert from "node:assert/strict";
import { chmodSync, existsSync, linkSync, readdirSync, readFileSync, statfsSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder } from "../support/cli.mjs";
import { assertHas, runHere } from "./support.mjs";

const name = "check_mk.user.yml";
const configIn = (text) => join(folder({ [name]: text }), name);

test("an operation does not make a fact cache look complete", () => {
  const cache = folder();
  const env = { ANSIBLE_GATHERING: "smart", ANSIBLE_CACHE_PLUGIN: "jsonfile", ANSIBLE_CACHE_PLUGIN_CONNECTION: cache };
  runHere("managed_cleanup_preview", { here: {} }, { env });
  const cached = readdirSync(cache).map((file) => readFileSync(join(cache, file), "utf8"));
  assert.match(cached.join(), /os_family/);
  assert.doesNotMatch(cached.join(), /_ansible_facts_gathered/);
});

test("filesystem_usage agrees with statvfs, in check mode too", () => {
  const ran = runHere("filesystem_usage", { here: {}, chosen: { filesystem_usage_mounts: ["/"] } }, { check: true });
  assert.deepEqual(
    ran.data("chosen").filesystems.map((row) => row.mount),
    ["/"],
  );
  const row = ran.data("here").filesystems.find(({ mount }) => mount === "/");
  const { bsize, blocks, bfree, bavail } = statfsSync("/");
  assert.equal(row.total_bytes, blocks * bsize);
  // Other programs write to the disk meanwhile.
  assert.ok(Math.abs(row.used_bytes - (blocks - bfree) * bsize) < row.total_bytes / 100);
  assert.ok(Math.abs(row.available_bytes - bavail * bsize) < row.total_bytes / 100);
  assert.ok(!ran.data("here").filesystems.some((other) => other.filesystem_type === "tmpfs"));
});

test("managed_cleanup_preview deletes only managed regular files, and only when told to", () => {
  const everything = ["a b.sh", "folder", "link", "unknown.sh", "é.sh"];
  const host = (more) => {
    const directory = folder({ "a b.sh": "", "é.sh": "", "unknown.sh": "", "folder/kept": "" });
    symlinkSync("unknown.sh", join(directory, "link"));
    return {
      managed_cleanup_directory: directory,
      managed_cleanup_names: ["é.sh", "a b.sh", "absent", "folder", "link"],
      ...more,
    };
  };
  const left = (variables) => readdirSync(variables.managed_cleanup_directory).sort();
  const hosts = {
    previews: host(),
    deletes: host({ managed_cleanup_delete: "yes" }),
    escapes: host({ managed_cleanup_delete: true, managed_cleanup_names: ["a b.sh", "folder/kept"] }),
    unset: {},
  };
  const candidates = ["a b.sh", "é.sh"];
  const checked = runHere("managed_cleanup_preview", { deletes: hosts.deletes }, { check: true });
  assert.deepEqual(
    [checked.data("deletes"), left(hosts.deletes)],
    [{ mode: "check", candidates, deleted: [] }, everything],
  );

  const ran = runHere("managed_cleanup_preview", hosts);
  assert.deepEqual(
    [ran.data("previews"), left(hosts.previews)],
    [{ mode: "apply", candidates, deleted: [] }, everything],
  );
  assert.deepEqual([ran.data("deletes").deleted, left(hosts.deletes)], [candidates, ["folder", "link", "unknown.sh"]]);
  ran.refused("escapes", /plain file names/);
  assert.deepEqual([left(hosts.escapes), ran.data("unset").candidates], [everything, []]);
});

test("checkmk_user_config reads one file, redacted, and refuses any other", () => {
  const text =
    '\ufeff# RAW-TEXT\r\nglobal:\r\n  port: 6556\r\n  enabled: yes\r\n  passphrase: RAW-TEXT\r\n  note: "{{ 6 * 7 }} é"\r\n  digits: "5"\r\n  ratio: 0.5\r\n  none:\r\n';
  const other = join(folder({ "other.yml": "note: RAW-TEXT\n" }), "other.yml");
  const [symbolic, hard] = [join(folder(), name), join(folder(), name)];
  symlinkSync(other, symbolic);
  linkSync(other, hard);
  const paths = {
    good: configIn(text),
    absent: join(folder(), name),
    largest: configIn("#".repeat(524_288)),
    too_large: configIn("#".repeat(524_289)),
    malformed: configIn("global:\n  password: [RAW-TEXT\n"),
    other,
    symbolic,
    hard,
  };
  const written = statSync(paths.good).mtimeMs;
  const hosts = Object.entries(paths).map(([host, path]) => [host, { checkmk_user_config_path: path }]);
  const ran = runHere("checkmk_user_config", Object.fromEntries(hosts));
  assert.deepEqual(ran.data("good"), {
    path: paths.good,
    exists: true,
    size_bytes: Buffer.byteLength(text),
    redacted_paths: ["/global/passphrase"],
    sections: {
      global: {
        port: 6556,
        enabled: true,
        passphrase: "[REDACTED]",
        note: "{{ 6 * 7 }} é",
        digits: "5",
        ratio: 0.5,
        none: null,
      },
    },
  });
  assert.equal(statSync(paths.good).mtimeMs, written);
  assertHas(ran.data("absent"), { exists: false, size_bytes: null, sections: {} });
  assertHas(ran.data("largest"), { size_bytes: 524_288, sections: {} });
  ran.refused("too_large", /larger than 512 KiB/);
  ran.refused("malformed", /malformed_yaml/);
  ran.refused("other", /its name must be check_mk.user.yml/);
  ran.refused("symbolic", /it is a link/);
  ran.refused("hard", /it is a link/);
  assert.doesNotMatch(ran.output, /RAW-TEXT/);
});

function agentHost(more) {
  const sources = folder({ raid: "echo 0 raid\n", same: "echo 0 same\n", "mrpe.cfg": "new\n" });
  const host = folder({
    "etc/mrpe.cfg": "old\n",
    "local/same": "echo 0 same\n",
    "local/unknown": "",
  });
  chmodSync(join(host, "local/same"), 0o755);
  return {
    checkmk_user_config_path: join(host, name),
    checkmk_agent_config_directory: join(host, "etc"),
    checkmk_agent_checks_directory: join(host, "local"),
    checkmk_agent_config_files: [join(sources, "mrpe.cfg")],
    checkmk_agent_checks: [join(sources, "raid"), join(sources, "same")],
    ...more,
  };
}

test("checkmk_agent_config predicts its changes, makes them, and leaves the rest alone", () => {
  const here = agentHost();
  const rows = (data) => data.changes.map(({ kind, name, action }) => `${kind} ${name} ${action}`);
  const checked = runHere("checkmk_agent_config", { here }, { check: true });
  assert.deepEqual(rows(checked.data("here")), [
    "config mrpe.cfg updated",
    "check raid created",
    "check same unchanged",
  ]);
  assert.deepEqual(readdirSync(here.checkmk_agent_checks_directory).sort(), ["same", "unknown"]);

  const partial = agentHost({ checkmk_agent_checks: [here.checkmk_agent_checks[0], join(folder(), "absent")] });
  const restricts = agentHost({ checkmk_agent_sections: { global: { only_from: "192.0.2.1" } } });
  const ran = runHere("checkmk_agent_config", { here, partial, restricts });
  ran.refused("restricts", /Only the Windows agent reads check_mk.user.yml/);
  assert.equal(existsSync(restricts.checkmk_user_config_path), false);
  assert.deepEqual(ran.data("here"), { ...checked.data("here"), mode: "apply" });
  assertHas(ran.data("here"), { deployed_checks: ["raid", "same"], changed_checks: ["raid"] });
  assert.deepEqual(readdirSync(here.checkmk_agent_checks_directory).sort(), ["raid", "same", "unknown"]);
  assert.deepEqual([ran.data("partial").deployed_checks, ran.outcome("partial")], [["raid"], "failed"]);

  const again = runHere("checkmk_agent_state", { here });
  assertHas(again.data("here"), {
    installed: false,
    version: null,
    config_changed: false,
    deployed_checks: ["raid", "same"],
    changed_checks: [],
  });
  assert.equal(again.outcome("here"), "unchanged");
});
