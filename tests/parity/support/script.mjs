// Turns one request, whose handles are written as what they are made from, into steps and payloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { root } from "../../e2e/support/cli.mjs";
import { mapFields } from "./shapes.mjs";

export const callsSource = readFileSync(join(root, "wasm/src/engine/calls.ts"), "utf8");
const { code } = transformSync(callsSource, { loader: "ts" });
export const { calls } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const named = (files) => Object.entries(files).map(([name, content]) => ({ name, content }));

/** The inputs must be named so that intake asks for them in their order. A null one cannot be read. */
function admission(step, { inputs, options = null }) {
  const files = Array.isArray(inputs)
    ? inputs.map((content, index) => ({ name: `input ${index + 1}`, content }))
    : named(inputs);
  const intake = step("openIntake", { names: files.map(({ name }) => name), options });
  for (const { content } of files) {
    step("nextInput", { intake });
    if (content === null) step("failInput", { intake, reason: "ENOENT" });
    else step("feedInput", { intake, bytes: content });
  }
  step("nextInput", { intake });
  return step("finishIntake", { intake });
}

const makers = {
  Secrets: (step, values) => step("compileSecrets", { values }),
  Schema: (step, source) => step("compileSchema", { source }),
  Contract: (step, source) => step("compileContract", { source }),
  Catalog: (step, { source, schemas = {} }) => step("compileCatalog", { source, schemas: named(schemas) }),
  Project: (step, files) => step("openProject", { files: named(files) }),
  ResultView: (step, request) => step("openResult", request),
  Admission: admission,
  Fleet: (step, runs) => step("openFleet", { admission: runs }),
  ResultQueue: (step, runs) => step("importRuns", { admission: runs }),
  Collector(step, { feed = [], ...request }) {
    const collector = step("openCollector", request);
    for (const bytes of feed) step("feedCollector", { collector, bytes });
    return collector;
  },
};

/** `{ call, steps, args }`. In a step, a payload is an index into `args`, and a handle is that of an earlier step. */
export function scriptOf(call, request) {
  const [steps, args] = [[], []];
  const replace = {
    payload: (content) => args.push(Buffer.from(content)) - 1,
    handle(className, value) {
      if (typeof value === "number") return value;
      return value.call ? step(value.call, value.request) : makers[className](step, value);
    },
  };
  function step(name, written = {}) {
    const converted = mapFields(calls[name].request, written, replace);
    return steps.push({ call: name, request: converted }) - 1;
  }
  step(call, request);
  return { call, steps, args };
}
