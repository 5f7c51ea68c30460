// The command line and the npm package against `ssh-keygen -Y verify`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "playproof";
import { load as loadSmall } from "playproof/verify";
import { contract as source } from "../history/nights.mjs";
import { writeFiles } from "../support/cli.mjs";
import { armoured, certify, contentOf, judge, makeKey, makeToken } from "./keys.mjs";
import { forged, place, run } from "./runs.mjs";

const contract = (await load()).contract(source);
const small = (await loadSmall()).contract(source);
const result = run();
const cli = place({});
const keys = {
  Ed25519: makeKey(),
  "ECDSA P-256": makeKey("ecdsa"),
  "RSA 2048": makeKey("rsa", { bits: 2048 }),
  "sk-Ed25519": makeToken("ed25519"),
  "sk-ECDSA": makeToken("ecdsa"),
};
const key = keys.Ed25519;
const stranger = makeKey();

/** What all three doors say. */
function verdict(bytes, signature, signers) {
  writeFiles(cli.cwd, { "r.json": bytes, "r.json.sig": signature, signers });
  const finished = cli("verify r.json --signers signers --json");
  const native = finished.json();
  assert.equal(finished.status, native.accepted ? 0 : 1);
  for (const door of [contract, small]) {
    const { accepted, signature: found } = door.verify(bytes, { signature, signers });
    assert.deepEqual([accepted, found], [native.accepted, native.signature]);
  }
  return { ...native, stderr: finished.stderr };
}

for (const [name, signer] of Object.entries({ ...keys, "RSA 3072": makeKey("rsa") })) {
  test(`${name} is judged as ssh-keygen judges it`, () => {
    const { fingerprint, signers } = signer;
    const good = signer.sign(result);
    const cases = [
      [result, good, signers, { status: "trusted", principal: "ci@example", fingerprint }],
      [
        result,
        signer.sign(result, { hash: "sha256" }),
        signers,
        { status: "trusted", principal: "ci@example", fingerprint },
      ],
      [result, good, stranger.signers, { status: "untrusted", principal: null, fingerprint }],
      [forged(result), good, signers, { status: "invalid", principal: null, fingerprint: null }],
      [
        result,
        signer.sign(result, { namespace: "git" }),
        signers,
        { status: "invalid", principal: null, fingerprint: null },
      ],
    ];
    for (const [bytes, signature, allowed, expected] of cases) {
      assert.equal(judge(bytes, signature, allowed), expected.status === "trusted");
      const found = verdict(bytes, signature, allowed);
      assert.deepEqual(
        [found.consistent, found.accepted, found.signature],
        [true, expected.status === "trusted", expected],
      );
    }
  });
}

for (const [name, signer] of Object.entries(keys)) {
  if (signer.path) {
    test(`ssh-keygen takes what \`sign\` makes with ${name}`, () => {
      writeFiles(cli.cwd, { "own.json": result });
      assert.equal(cli(`sign own.json --key ${signer.path}`).status, 0);
      assert.ok(judge(result, readFileSync(join(cli.cwd, "own.json.sig")), signer.signers));
    });
  }

  test(`no byte of a signature of ${name} can be changed`, () => {
    const content = contentOf(signer.sign(result));
    const statusOf = (bytes) =>
      small.verify(result, { signature: armoured(bytes), signers: signer.signers }).signature.status;
    assert.equal(statusOf(content), "trusted");
    for (let at = 0; at < content.length; at++) {
      const changed = Buffer.from(content);
      changed[at] ^= 1 << (at % 8);
      assert.notEqual(statusOf(changed), "trusted", `byte ${at}`);
    }
  });
}

test("no byte of a result can be changed", () => {
  const options = { signature: key.sign(result), signers: key.signers };
  for (let at = 0; at < result.length; at++) {
    const bytes = Buffer.from(result);
    bytes[at] ^= 1 << (at % 8);
    assert.equal(small.verify(bytes, options).signature.status, "invalid", `byte ${at}`);
  }
});

test("what only ssh-keygen verifies is unsupported, and is not signed with", () => {
  const weak = [
    makeKey("ecdsa", { bits: 384 }),
    makeKey("ecdsa", { bits: 521 }),
    makeKey("rsa", { bits: 1024 }),
    makeKey("rsa", { bits: 2040 }),
  ];
  const holder = makeKey();
  const certified = [holder.sign(result, { as: certify(holder, key) }), `ci@example cert-authority ${key.line}\n`];
  for (const [signature, signers] of [certified, ...weak.map((each) => [each.sign(result), each.signers])]) {
    assert.ok(judge(result, signature, signers));
    const { accepted, signature: found } = verdict(result, signature, signers);
    assert.deepEqual([accepted, found.status], [false, "unsupported"]);
  }
  const refused = cli(`sign r.json --key ${weak[0].path}`);
  assert.deepEqual([refused.status, /signature_unsupported/.test(refused.stderr)], [2, true]);
});

test("each line of allowed_signers means what it does to ssh-keygen", () => {
  const signature = key.sign(result);
  const lines = {
    "ci@example KEY a comment": true,
    "  \tci@example\t KEY\r": true,
    "ci@example,ops@example KEY": true,
    '"ci@example,Ops Team" KEY': true,
    "*@example KEY": true,
    "!ops@example,c?@* KEY": true,
    "!ci@example KEY": false,
    "ci@example,!*@example KEY": false,
    "# ci@example KEY": false,
    "# old\rci@example KEY": false,
    KEY: false,
    'ci@example namespaces="playproof" KEY': true,
    'ci@example NAMESPACES="git,play*" KEY': true,
    'ci@example namespaces="a b,playproof" KEY': true,
    'ci@example namespaces="git" KEY': false,
    'ci@example namespaces="git, playproof" KEY': false,
    'ci@example namespaces="Playproof" KEY': false,
    'ci@example namespaces="*,!playproof" KEY': false,
    'ci@example namespaces="" KEY': false,
    "ci@example namespaces=playproof KEY": false,
    'ci@example namespaces="playproof KEY': false,
    'ci@example namespaces="playproof", KEY': false,
    'ci@example namespaces="playproof",namespaces="playproof" KEY': false,
    'ci@example namespaces="playproof" valid-after="20200101" KEY': false,
    'ci@example valid-after="20200101",valid-before="209901010930Z" KEY': true,
    'ci@example valid-before="20990101093000UTC" KEY': true,
    'ci@example valid-before="20200101" KEY': false,
    'ci@example valid-after="20990101Z" KEY': false,
    'ci@example valid-after="2020-01-01" KEY': false,
    'ci@example valid-after="19700101Z" KEY': false,
    'ci@example valid-before="20200101" KEY\nci@example KEY': true,
    'ci@example namespaces="git" KEY\nnonsense\nci@example KEY': true,
    "ci@example cert-authority KEY": false,
    "ci@example no-touch-required KEY": false,
    'ci@example from="10.0.0.1" KEY': false,
    [`ci@example ssh-rsa ${key.line.split(" ")[1]}`]: false,
    "ci@example KEYA": false,
  };
  for (const [line, isTrusted] of Object.entries(lines)) {
    const signers = `${line.replaceAll("KEY", key.line)}\n`;
    assert.equal(judge(result, signature, signers), isTrusted, line);
    const { status, principal } = verdict(result, signature, signers).signature;
    assert.equal(status, isTrusted ? "trusted" : "untrusted", line);
    if (isTrusted) assert.ok(judge(result, signature, signers, { principal }), line);
  }
});

test("a line with an option that is not implemented says so", () => {
  const { refusals, stderr } = verdict(result, key.sign(result), `\nci@example cert-authority ${key.line}`);
  assert.deepEqual(
    refusals.map(({ code, line }) => [code, line]),
    [
      ["signature_untrusted", undefined],
      ["signer_unusable", 2],
    ],
  );
  assert.match(stderr, /signers:2: .*cert-authority.*trusts nobody/);
});

test("validity is judged to the second, at the reader's time and in the reader's zone", () => {
  const signature = key.sign(result);
  const signers = `ci@example valid-after="20260301",valid-before="202603021200Z" ${key.line}`;
  const moments = [
    ["2026-02-28T23:59:59+09:00", false],
    ["2026-03-01T00:00:00+09:00", true],
    ["2026-03-02T21:00:00.900+09:00", true],
    ["2026-03-02T21:00:01+09:00", false],
  ];
  for (const [now, isTrusted] of moments) {
    const at = now.slice(0, 19).replace(/\D/g, "");
    assert.equal(judge(result, signature, signers, { at, env: { TZ: "JST-9" } }), isTrusted, now);
    assert.equal(contract.verify(result, { signature, signers, now }).accepted, isTrusted, now);
  }
  const soon = new Date(Date.now() + 3 * 3_600_000).toISOString().slice(0, 16).replace(/\D/g, "");
  writeFiles(cli.cwd, {
    "r.json": result,
    "r.json.sig": signature,
    signers: `ci@example valid-before="${soon}" ${key.line}`,
  });
  const statusIn = (TZ) => cli("verify r.json --signers signers", { env: { TZ } }).status;
  assert.deepEqual([statusIn("UTC0"), statusIn("JST-9")], [0, 1]);
});

test("files as users save them are read, or the cause is named", () => {
  const signature = key.sign(result);
  const resaved = (text) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;
  assert.ok(verdict(result, resaved(signature), resaved(`# Team\n${key.signers}`)).accepted);
  const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const causes = [
    [wide(signature), key.signers, /UTF-16/],
    [signature, wide(key.signers), /UTF-16/],
    [signature.slice(0, 150), key.signers, /cut short/],
    ["", key.signers, /no signature of OpenSSH/],
    [signature, "", /empty/],
    [signature, key.line, /needs a name/],
    [signature, readFileSync(key.path), /private key/],
  ];
  for (const [given, signers, cause] of causes)
    assert.match(verdict(result, given, signers).refusals.at(-1).help, cause);
});
