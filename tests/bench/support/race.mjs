// Times contenders side by side. It runs in Node and in a browser.

export function median(values) {
  return values.toSorted((left, right) => left - right)[values.length >> 1];
}

/**
 * Milliseconds per call for each of `contenders`, functions from bytes to a verdict. Each must first reject `faulty`.
 * They take turns, and `inputs` alternate, so that none gains from the machine's mood or from remembering a text.
 */
export function race(contenders, { inputs, faulty }, { warmUp = 3, rounds = 21 } = {}) {
  const times = {};
  for (const [name, accepts] of Object.entries(contenders)) {
    if (accepts(faulty)) throw new Error(`${name} accepts a document with a fault in its last host`);
    times[name] = [];
  }
  for (let round = -warmUp; round < rounds; round++) {
    for (const [name, accepts] of Object.entries(contenders)) {
      const start = performance.now();
      if (!inputs.every((input) => accepts(input))) throw new Error(`${name} rejects a valid document`);
      if (round >= 0) times[name].push((performance.now() - start) / inputs.length);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

/** Prints a row of ratios, one for each workload, beside the least that is acceptable. */
export function printRow(title, ratios, floor) {
  const cells = ratios.map((ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`.padStart(9)).join("");
  const verdict = floor === undefined ? "" : `   floor ${floor}x${Math.min(...ratios) < floor ? "  MISSED" : ""}`;
  console.log(`${title.padEnd(58)}${cells}${verdict}`);
}

export function printHeading(title, columns = ["small", "medium", "large"]) {
  console.log(`\n${title.padEnd(58)}${columns.map((column) => column.padStart(9)).join("")}`);
}
