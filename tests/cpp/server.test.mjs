// examples/server, built against an installed playproof and run under ThreadSanitizer, and examples/react on top.
import assert from "node:assert/strict";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build, preview } from "vite";
import { launchChromium, openPage, serve } from "../e2e/support/browser.mjs";
import { folder, playproof, root, start } from "../e2e/support/cli.mjs";
import { assertDemoResult, buildProject, copyOf, installAndMove, run, samples } from "./support.mjs";

const token = "a token for this test";
const operation = "/operations/machine_facts";
const site = copyOf("examples/demo");
let program, server, url, browser;

before(async () => {
  const options = [
    `-DCMAKE_PREFIX_PATH=${installAndMove("thread", ["--component", "Unspecified"])}`,
    "-DCMAKE_CXX_COMPILER=clang++",
    "-DCMAKE_CXX_FLAGS=-fsanitize=thread -gline-tables-only -Wall -Wextra -Werror",
  ];
  program = join(buildProject(copyOf("examples/server"), options), "playproof-server");
  const env = { PLAYPROOF_TOKEN: token, TSAN_OPTIONS: "halt_on_error=1" };
  server = start(["catalog.yml", "inventory.ini", "0"], { program, cwd: site, env });
  const died = server.done.then(({ stderr }) => [`the server ended: ${stderr}`]);
  url = (await Promise.race([once(server.child.stdout, "data"), died]))[0].trim();
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+$/);
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  server?.child.kill();
});

const send = (path, init = {}) => fetch(url + path, { headers: { authorization: `Bearer ${token}` }, ...init });
const post = (path, body = "") => send(path, { method: "POST", body });
const get = async (path) => (await send(path)).json();
const refusal = async (response) => [response.status, (await response.json()).diagnostics[0].code];

async function execute(query = "") {
  const response = await post(`${operation}/execute?revision=${(await get(operation)).revision}${query}`);
  assert.equal(response.status, 200);
  return (await response.text()).trim().split("\n").map(JSON.parse);
}

/** Sends only the head of a request, and gives the status of the answer. */
async function statusOfHead(headers) {
  const sent = request(`${url}${operation}/verify`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, ...headers },
  });
  sent.flushHeaders();
  const [response] = await once(sent, "response");
  sent.destroy();
  return response.statusCode;
}

test("it does not start without a token, or on a port that is taken", () => {
  run([program, "catalog.yml", "inventory.ini", "0"], { cwd: site, env: { PLAYPROOF_TOKEN: "" }, status: 2 });
  run([program, "catalog.yml", "inventory.ini", new URL(url).port], {
    cwd: site,
    env: { PLAYPROOF_TOKEN: "x" },
    status: 2,
  });
});

test("every request needs the whole token", async () => {
  for (const authorization of ["", token, `Bearer ${token.slice(0, -1)}`, `Bearer ${token}Bearer ${token}`]) {
    assert.deepEqual(await refusal(await send("/operations", { headers: { authorization } })), [401, "unauthorized"]);
  }
});

test("it lists and prepares as the command line does", async () => {
  assert.deepEqual(await get("/operations"), playproof(["list", "-c", "catalog.yml", "--json"], { cwd: site }).json());
  assert.deepEqual(await get(operation), playproof(["prepare", "machine_facts"], { cwd: site }).json());
  assert.deepEqual(await refusal(await send("/operations/machine_fact")), [404, "unknown_operation"]);
});

test("a body past the cap, or of a size not declared, is refused", async () => {
  assert.equal((await post(`${operation}/verify`, Buffer.alloc(32 << 20, " "))).status, 200);
  assert.equal((await post(`${operation}/verify`, Buffer.alloc((32 << 20) + 1, " "))).status, 413);
  assert.equal(await statusOfHead({ "transfer-encoding": "chunked" }), 411);
  assert.equal(await statusOfHead({ "content-length": "10", "content-encoding": "gzip" }), 411);
});

test("a stale revision, or a request that names anything more, starts nothing", async () => {
  const { revision } = await get(operation);
  const path = `${operation}/execute?revision=${revision}`;
  for (const response of [
    await post(`${operation}/execute`),
    await post(`${path}&playbook=other.yml`),
    await post(`${path}&check=yes`),
    await post(`${path}&check=false&check=true`),
    await post(path, '{"schema": {}}'),
  ]) {
    assert.deepEqual(await refusal(response), [400, "bad_request"]);
  }

  appendFileSync(join(site, "playbook.yml"), "# Changed after the review.\n");
  assert.deepEqual(await refusal(await post(path)), [409, "stale_revision"]);
  assert.deepEqual(await refusal(await send(`${operation}/result`)), [404, "no_result"]);
});

test("two runs at once stream their events and end with their own results", async () => {
  const [real, checked] = await Promise.all([execute(), execute("&check=true")]);

  for (const events of [real, checked]) {
    assert.deepEqual([events[0].event, events.at(-1).event], ["play_started", "result"]);
    assert.ok(events.some(({ host, status }) => host === "offline" && status === "unreachable"));
    assertDemoResult(events.at(-1).result);
  }
  assert.deepEqual([real.at(-1).result.check_mode, checked.at(-1).result.check_mode], [false, true]);
});

test("the manual's requests run the operation and verify its result", async () => {
  const env = { URL: url, PLAYPROOF_TOKEN: token };
  const shell = start(["-e", "-c", samples("cpp.md").requests], { program: "bash", cwd: folder(), env });
  const { status, stdout, stderr } = await shell.done;
  assert.equal(status, 0, stderr);

  const lines = stdout.trim().split("\n").map(JSON.parse);
  assert.deepEqual(await get(`${operation}/result`), lines.at(-2).result);
  assert.equal(lines.at(-1).consistent, true);
});

/** Honest and damaged uploads as `[route, text, consistent]`, where the specification decides `consistent`. */
function uploads() {
  playproof(["run", "machine_facts", "--record", "run.recording", "-o", "run.json", "--", "-i", "inventory.ini"], {
    cwd: site,
  });
  const [result, recording] = ["run.json", "run.recording"].map((name) => readFileSync(join(site, name), "utf8"));
  const changed = (change) => {
    const copy = JSON.parse(result);
    change(copy, copy.operation_result.hosts);
    return ["verify", JSON.stringify(copy), false];
  };
  return [
    ["verify", result, true],
    ["verify", JSON.stringify(JSON.parse(result).operation_result), true],
    ["verify", result.slice(0, result.length / 2), false],
    changed((all) => Object.assign(all, { status: "succeeded" })),
    changed((all) => Object.assign(all.operation_result, { complete: true })),
    changed((_, hosts) => Object.assign(hosts.healthy.data, { cpu_count: "2", kernel: "é😀".repeat(100) })),
    changed((_, hosts) => Object.assign(hosts.secretive, { data: hosts.healthy.data })),
    changed((_, hosts) => Object.assign(hosts, { "hôte 2": hosts.healthy })),
    ["reconcile", recording],
    ["reconcile", recording.slice(0, -40)],
  ];
}

async function verdictsInBrowser(contract, cases) {
  const pages = folder({ "index.html": "<!doctype html><title>Verdicts</title>" });
  cpSync(join(root, "dist"), join(pages, "dist"), { recursive: true });
  const files = await serve(pages);
  try {
    const { page } = await openPage(browser, files.url);
    return await page.evaluate(
      async ([contractValue, inputs]) => {
        const { load } = await import("/dist/playproof.js");
        const compiled = (await load()).contract(contractValue);
        return inputs.map(([route, text]) => JSON.stringify(compiled[route](text)));
      },
      [contract, cases],
    );
  } finally {
    files.close();
  }
}

test("16 clients that share one contract get the browser's verdicts, byte for byte", async () => {
  const cases = uploads();
  const expected = await verdictsInBrowser((await get(operation)).result_contract, cases);
  for (const [index, [, , consistent]] of cases.entries())
    assert.equal(JSON.parse(expected[index]).consistent, consistent);

  const client = async (_, number) => {
    for (let turn = 0; turn < cases.length; turn++) {
      const index = (number + turn) % cases.length;
      const [route, text] = cases[index];
      assert.equal(await (await post(`${operation}/${route}`, text)).text(), expected[index]);
    }
  };
  await Promise.all(Array.from({ length: 16 }, client));
  assert.deepEqual(await refusal(await post(`${operation}/reconcile`, "hello")), [422, "not_a_recording"]);
});

test("the React page shows typed data, and refuses a result that breaks the contract", async (t) => {
  const result = (await execute()).at(-1).result;
  process.env.PLAYPROOF_SERVER = url;
  const config = { root: join(root, "examples/react"), logLevel: "error", build: { outDir: folder() } };
  await build(config);
  const pages = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  t.after(() => pages.close());
  const { page } = await openPage(browser, pages.resolvedUrls.local[0]);
  const submit = async (text) => {
    await page.getByLabel("Token").fill(text);
    await page.getByRole("button").click();
  };
  const row = (host) => page.getByRole("row", { name: host }).innerText();

  await submit("wrong");
  assert.match(await page.getByRole("alert").innerText(), /token/);

  await submit(token);
  assert.ok((await row("healthy")).includes(`kernel ${run(["uname", "-r"]).trim()}`));
  assert.match(await row("secretive"), /withheld/);
  assert.match(await row("offline"), /unreachable\s+missing/);

  result.operation_result.hosts.healthy.data.cpu_count = "two";
  await page.route("**/result", (route) => route.fulfill({ json: result }));
  await submit(token);
  assert.match(await page.getByRole("alert").innerText(), /breaks its contract/);
  assert.equal(await page.getByRole("table").count(), 0);
});

test("ThreadSanitizer found nothing", async () => {
  server.child.kill();
  const { signal, stderr } = await server.done;
  assert.doesNotMatch(stderr, /ThreadSanitizer/);
  assert.equal(signal, "SIGTERM");
});
