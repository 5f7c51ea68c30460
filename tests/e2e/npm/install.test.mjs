// Each way of using the packed package, from a project outside the checkout.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import * as vite from "vite";
import { launchChromium, openPage, serve, strictPolicy } from "../support/browser.mjs";
import { root, writeFiles } from "../support/cli.mjs";
import { attempt, expectedLine, pack, projectWith, run, tool } from "./support/install.mjs";

const tarball = pack();
const cwd = projectWith(tarball);
const installed = join(cwd, "node_modules/playproof");
const browser = await launchChromium();
after(() => browser.close());

const node = (...words) => run(process.execPath, words, { cwd }).trim();
const viteOptions = { root: cwd, configFile: false, logLevel: "error" };
const pageWith = (script) => `<!doctype html><p id="page"></p><p id="worker"></p>${script}`;

async function assertJobDoneAt(url, places) {
  const { page, errors } = await openPage(browser, url);
  for (const place of places) {
    const text = await page.textContent(`#${place}:not(:empty)`).catch((error) => error.message);
    assert.deepEqual([text, ...errors], [expectedLine]);
  }
}

async function assertJobDoneBy(site, path, places) {
  const server = await serve(site, { headers: { "content-security-policy": strictPolicy } });
  await assertJobDoneAt(server.url + path, places).finally(server.close);
}

test("it brings no other package and runs no install script", () => {
  const packages = readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(packages, ["playproof"]);
  const lock = JSON.parse(readFileSync(join(cwd, "package-lock.json")));
  assert.equal(lock.packages["node_modules/playproof"].hasInstallScript, undefined);
  assert.ok(["LICENSE", "THIRD_PARTY_NOTICES.md"].every((name) => readdirSync(installed).includes(name)));
});

test("ESM and CommonJS work with string evaluation forbidden", () => {
  for (const script of ["esm.js", "common.cjs"]) {
    assert.equal(node("--disallow-code-generation-from-strings", script), expectedLine);
  }
});

test("neither build touches a global or the process, so a server can import either", () => {
  for (const name of ["playproof", "./node_modules/playproof/dist/playproof.js"]) {
    assert.equal(node("globals.js", name), "[]");
  }
});

test("a plain module script works, in the page and in a worker", async () => {
  const direct = (name) =>
    readFileSync(join(cwd, name), "utf8")
      .replace('"playproof"', '"/node_modules/playproof/dist/playproof.js"')
      .replace("./job.js", "/job.js");
  writeFiles(join(cwd, "plain"), {
    "index.html": readFileSync(join(cwd, "index.html")),
    "page.js": direct("page.js"),
    "worker.js": direct("worker.js"),
  });
  await assertJobDoneBy(cwd, "plain/", ["page", "worker"]);
});

test("a Vite build works with no configuration, in the page and in a worker", async () => {
  await vite.build({ ...viteOptions, build: { outDir: "vite" } });
  await assertJobDoneBy(join(cwd, "vite"), "", ["page", "worker"]);
});

test("Vite's development server works", async () => {
  const server = await vite.createServer({ ...viteOptions, server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await assertJobDoneAt(server.resolvedUrls.local[0], ["page", "worker"]).finally(() => server.close());
});

test("server-side rendering works", async () => {
  await vite.build({ ...viteOptions, build: { ssr: "esm.js", outDir: "ssr" } });
  assert.equal(node("ssr/esm.js"), expectedLine);
});

test("an esbuild bundle works with the module as an asset, or copied beside it", async () => {
  const esbuild = (...words) =>
    run(tool("esbuild"), ["--bundle", "--format=esm", "--outdir=esbuild", ...words], { cwd });
  esbuild("located.js", "--loader:.wasm=file");
  writeFiles(cwd, { "esbuild/index.html": pageWith('<script type="module" src="located.js"></script>') });
  await assertJobDoneBy(join(cwd, "esbuild"), "", ["page"]);

  esbuild("esm.js", "--platform=node");
  assert.match(attempt(process.execPath, ["esbuild/esm.js"], { cwd }).stderr, /PlayproofError: Cannot load/);
  copyFileSync(join(installed, "dist/playproof.wasm"), join(cwd, "esbuild/playproof.wasm"));
  assert.equal(node("esbuild/esm.js"), expectedLine);
});

test("a CommonJS bundle names the setting that makes it work", () => {
  writeFiles(cwd, {
    "bundled.js":
      'import { load } from "playproof"; import { job } from "./job.js"; load().then(job).then(console.log);',
  });
  const words = ["bundled.js", "--bundle", "--platform=node", "--log-level=error", "--outfile=bundled.cjs"];
  run(tool("esbuild"), words, { cwd });
  const [setting] = attempt(process.execPath, ["bundled.cjs"], { cwd }).stderr.match(
    /(?<=PlayproofError.*)--external:\w+/,
  );
  run(tool("esbuild"), [...words, setting], { cwd });
  assert.equal(node("bundled.cjs"), expectedLine);
});

test("Vite names the setting that stops it from moving the script away from its module", async () => {
  const server = await serve(cwd);
  writeFiles(cwd, { "node_modules/.vite/deps/moved.js": readFileSync(join(installed, "dist/playproof.js")) });
  const { page } = await openPage(browser, `${server.url}package.json`);
  const failure = page.evaluate(async () => (await import("/node_modules/.vite/deps/moved.js")).load());
  await assert.rejects(failure, /optimizeDeps: \{ exclude: \["playproof"\] \}/).finally(server.close);
});

test("it works without the globals that Jest's jsdom environment takes away", () => {
  writeFiles(cwd, {
    "bare.cjs": 'delete globalThis.TextEncoder; delete globalThis.TextDecoder; require("./common.cjs");',
  });
  assert.equal(node("bare.cjs"), expectedLine);
});

test("the types need neither the DOM's nor Node's, and refuse a wrong use", () => {
  copyFileSync(join(cwd, "typed.mts"), join(cwd, "typed.cts"));
  const strict = ["--strict", "--noEmit", "--lib", "es2022", "--types", "", "--module"];
  run(tool("tsc"), [...strict, "node16", "typed.mts", "typed.cts"], { cwd });
  run(tool("tsc"), [...strict, "preserve", "typed.mts"], { cwd });
});

test("publint and arethetypeswrong find nothing", () => {
  assert.match(run(tool("publint"), ["run", tarball, "--strict"], { cwd }), /All good/);
  run(tool("attw"), [tarball], { cwd });
});

test("npx playproof finds the bundled catalog", () => {
  const { operations } = JSON.parse(run("npx", ["--no", "--", "playproof", "list", "--json"], { cwd }));
  assert.ok(operations.some(({ name }) => name === "host_capabilities"));
});

test("the bundled schemas are exported as files", () => {
  for (const name of readdirSync(join(root, "schemas"))) {
    const path = node("--print", `require.resolve("playproof/schemas/${name}")`);
    assert.deepEqual(readFileSync(path), readFileSync(join(root, "schemas", name)));
  }
});
