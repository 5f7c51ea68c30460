// What runner.cpp does, through the package's engine. Runs in Node and in a browser.
import glue from "glue:playproof";
import { calls } from "../../../wasm/src/engine/calls.ts";
import { Engine } from "../../../wasm/src/engine/engine.ts";
import { splitFrames } from "./frames.mjs";
import { mapFields } from "./shapes.mjs";

const textOf = (instance, call, request) =>
  calls[call].answer === "numbers"
    ? JSON.stringify([...instance.numbers(call, request)])
    : instance.text(call, request);

function replyTo(instance, steps, payloads) {
  const handles = [];
  let replies = "";
  try {
    for (const [index, { call, request }] of steps.entries()) {
      const given = mapFields(calls[call].request, request, {
        payload: (number) => payloads[number],
        // The engine compiles secrets itself.
        handle: (className, step) => (className === "Secrets" ? steps[step].request.values : handles[step]),
      });
      if (calls[call].answer === "handle") handles[index] = instance.open(call, given);
      replies += `+${handles[index] ? "" : textOf(instance, call, given)}\x1e`;
    }
  } catch (error) {
    replies += `-${JSON.stringify(error.diagnostics ?? `${error}`)}\x1e`;
  }
  for (const handle of handles) if (handle) instance.release(handle);
  return replies;
}

export function answerer(module) {
  const engine = new Engine(glue, module, "triage");
  return (batch) => {
    const frames = splitFrames(batch);
    const replies = [];
    for (let at = 0; at < frames.length; ) {
      const { steps, payloads } = JSON.parse(new TextDecoder().decode(frames[at++]));
      replies.push(replyTo(engine.shared, steps, frames.slice(at, at + payloads)));
      at += payloads;
    }
    return replies;
  };
}
