/** The charts filter a table that may be out of sight, where a click would seem to do nothing. */
export function revealTable(): void {
  requestAnimationFrame(() => document.querySelector("[data-shown]")?.scrollIntoView({ block: "nearest" }));
}
