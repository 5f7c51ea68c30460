/** A seeded source of choices (mulberry32). */
export function randomSource(seed) {
  let state = seed >>> 0;
  const fraction = () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    chance: (odds) => fraction() < odds,
    pick: (choices) => choices[below(choices.length)],
    /** From none to `most` results of `make`. */
    some: (most, make) => Array.from({ length: below(most + 1) }, make),
    shuffled: (items) =>
      items
        .map((item) => [fraction(), item])
        .sort(([left], [right]) => left - right)
        .map(([, item]) => item),
  };
}
