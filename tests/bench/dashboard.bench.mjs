// The dashboard in Chromium: from the drop of a file to a painted table, and from a keystroke to its painted answer.
// The yardstick in the same run is the time that the page takes merely to read the file and JSON.parse it.
import { join } from "node:path";
import { launchChromium, openPage, serve } from "../e2e/support/browser.mjs";
import { folder, root } from "../e2e/support/cli.mjs";
import { median } from "./support/race.mjs";
import { runOf } from "./support/runs.mjs";
import { generate } from "./workloads.mjs";

const OPEN_BUDGET_MS = 1000;
const FILTER_BUDGET_MS = 100;
const ROUNDS = 5;

/** Runs in the page. */
async function measure({ list, searches }) {
  const painted = (isDone) =>
    new Promise((resolve) => {
      const look = () => (isDone() ? setTimeout(resolve) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  const time = async (act, isDone) => {
    const start = performance.now();
    await act();
    await painted(isDone);
    return performance.now() - start;
  };
  const summary = () => document.querySelector("[data-shown]")?.textContent;
  const change = (act) => {
    const before = summary();
    return time(act, () => summary() !== before);
  };
  const type = (value) =>
    Object.assign(document.querySelector('[type="search"]'), { value }).dispatchEvent(new Event("input"));

  const { files } = document.querySelector("#workload");
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  const open = await time(() => document.dispatchEvent(new DragEvent("drop", { dataTransfer })), summary);
  if (!document.querySelector('[data-check="consistent"]')) throw new Error("the result is not consistent");
  const tab = [...document.querySelectorAll('[aria-label="Rows"] button')].find(
    ({ textContent }) => textContent === `All ${list}`,
  );
  if (list) await change(() => tab.click());
  await new Promise((resolve) => setTimeout(resolve, 1000)); // The hand moves to the keyboard.
  document.querySelector('[type="search"]').scrollIntoView({ behavior: "instant" }); // So that rows are painted.
  const filters = [];
  for (const search of searches) filters.push(await change(() => type(search)));

  const start = performance.now();
  JSON.parse(await files[1].text());
  return { open, filter: Math.max(...filters), parse: performance.now() - start };
}

async function round(browser, url, path, list) {
  const { page } = await openPage(browser, url);
  await page.getByText("Choose files").waitFor();
  await page.waitForTimeout(1000); // The hand fetches the file, while the page loads its WebAssembly.
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement("input"), { id: "workload", type: "file", multiple: true }),
    ),
  );
  await page.setInputFiles("#workload", [join(path, "contract.json"), join(path, "result.json")]);
  const times = await page.evaluate(measure, { list, searches: ["node0001", "node00011", "nowhere", ""] });
  await page.context().close();
  return times;
}

const lists = { small: "", medium: "filesystems", large: "updates" };
const browser = await launchChromium();
const site = await serve(join(root, "web/dist"));
for (const { name, result, contract } of generate()) {
  const text = JSON.stringify(runOf(result, "1.1"));
  const path = folder({ "result.json": text, "contract.json": contract });
  const rounds = [];
  for (let index = 0; index < ROUNDS; index++) rounds.push(await round(browser, site.url, path, lists[name]));
  const [open, filter, parse] = ["open", "filter", "parse"].map((key) => median(rounds.map((times) => times[key])));
  const against = (time, budget) => `${time.toFixed(0)} ms (budget ${budget}${time > budget ? ", MISSED" : ""})`;
  console.log(
    `${Object.keys(result.hosts).length} hosts, ${(text.length / 2 ** 20).toFixed(1)} MiB: usable in ${against(open, OPEN_BUDGET_MS)}, ` +
      `${(open / parse).toFixed(1)} times JSON.parse alone; slowest filter ${against(filter, FILTER_BUDGET_MS)}`,
  );
}
await browser.close();
site.close();
