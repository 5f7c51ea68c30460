// What runner.cpp does, through the package's engine. Runs in Node and in a browser.
import { splitFrames } from "./frames.mjs";

export function answerAll(engine, batch) {
  return splitFrames(batch).map((request) => {
    try {
      return `+${engine.text(...splitFrames(request))}`;
    } catch (error) {
      return `-${JSON.stringify(error.diagnostics)}`;
    }
  });
}
