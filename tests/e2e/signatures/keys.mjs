// Throw-away keys, and ssh-keygen as signer and as judge.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash, generateKeyPairSync, sign } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, writeFiles } from "../support/cli.mjs";

const home = folder();
let count = 0;

/** It reaches no agent, and asks for no passphrase. */
export const quiet = { SSH_AUTH_SOCK: "", SSH_ASKPASS_REQUIRE: "never" };

const sshKeygen = (args, input, env) =>
  spawnSync("ssh-keygen", args, { cwd: home, input, encoding: "utf8", env: { ...process.env, ...quiet, ...env } });

function succeeding(args, input) {
  const { status, stdout, stderr } = sshKeygen(args, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

function described(line) {
  const fingerprint = succeeding(["-l", "-f", "-"], line).split(" ")[1];
  return { line, fingerprint, signers: `ci@example ${line}\n` };
}

/** `{ path, line, fingerprint, signers, sign(bytes) }` */
export function makeKey(type = "ed25519", { bits, passphrase = "" } = {}) {
  const path = join(home, `key-${++count}`);
  succeeding(["-q", "-t", type, ...(bits ? ["-b", `${bits}`] : []), "-N", passphrase, "-C", "", "-f", path]);
  return {
    path,
    ...described(readFileSync(`${path}.pub`, "utf8").trim()),
    sign: (bytes, { hash = "sha512", namespace = "playproof", as = path } = {}) =>
      succeeding(["-Y", "sign", "-f", as, "-n", namespace, "-O", `hashalg=${hash}`], bytes),
  };
}

/** The path of a certificate for `key`. */
export function certify(key, authority) {
  succeeding(["-q", "-s", authority.path, "-I", "test", "-n", "ci@example", `${key.path}.pub`]);
  return `${key.path}-cert.pub`;
}

export const contentOf = (signature) => Buffer.from(signature.replace(/-----.*-----/g, ""), "base64");
export const armoured = (content) =>
  `-----BEGIN SSH SIGNATURE-----\n${content.toString("base64").replace(/.{1,70}/g, "$&\n")}-----END SSH SIGNATURE-----\n`;

const uint32 = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
const strings = (...all) => Buffer.concat(all.flatMap((each) => [uint32(Buffer.from(each).length), Buffer.from(each)]));
const digest = (hash, bytes) => createHash(hash).update(bytes).digest();
const mpint = (bytes) =>
  Buffer.from(
    bytes
      .toString("hex")
      .replace(/^(00)+/, "")
      .replace(/^[89a-f]/, "00$&"),
    "hex",
  );

/** An `sk-` key needs hardware, so this signs as OpenSSH's PROTOCOL.u2f says that a token does. */
export function makeToken(type) {
  const isEcdsa = type === "ecdsa";
  const pair = isEcdsa ? generateKeyPairSync("ec", { namedCurve: "P-256" }) : generateKeyPairSync("ed25519");
  const point = pair.publicKey.export({ format: "der", type: "spki" }).subarray(isEcdsa ? -65 : -32);
  const name = isEcdsa ? "sk-ecdsa-sha2-nistp256@openssh.com" : "sk-ssh-ed25519@openssh.com";
  const blob = strings(name, ...(isEcdsa ? ["nistp256"] : []), point, "ssh:");
  return {
    ...described(`${name} ${blob.toString("base64")}`),
    sign(bytes, { hash = "sha512", namespace = "playproof" } = {}) {
      const message = Buffer.concat([Buffer.from("SSHSIG"), strings(namespace, "", hash, digest(hash, bytes))]);
      const flagsAndCounter = Buffer.concat([Buffer.of(1), uint32(7)]);
      const signed = Buffer.concat([digest("sha256", "ssh:"), flagsAndCounter, digest("sha256", message)]);
      const raw = sign(isEcdsa ? "sha256" : null, signed, { key: pair.privateKey, dsaEncoding: "ieee-p1363" });
      const value = isEcdsa ? strings(mpint(raw.subarray(0, 32)), mpint(raw.subarray(32))) : raw;
      const signature = Buffer.concat([strings(name, value), flagsAndCounter]);
      return armoured(Buffer.concat([Buffer.from("SSHSIG"), uint32(1), strings(blob, namespace, "", hash, signature)]));
    },
  };
}

/** Whether `ssh-keygen -Y verify` takes the signature. `at` is written as in `allowed_signers`. */
export function judge(bytes, signature, signers, { principal = "ci@example", at, env } = {}) {
  writeFiles(home, { signature, signers });
  const args = ["-Y", "verify", "-f", "signers", "-I", principal, "-n", "playproof", "-s", "signature"];
  return sshKeygen([...args, ...(at ? ["-O", `verify-time=${at}`] : [])], bytes, env).status === 0;
}
