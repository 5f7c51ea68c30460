const UNITS = ["B", "KiB", "MiB", "GiB", "TiB", "PiB"];
const wholeNumbers = new Intl.NumberFormat("en-US");

export const formatCount = (count: number): string => wholeNumbers.format(count);

export const countOf = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(Math.abs(bytes), 1)) / 10), UNITS.length - 1);
  return `${power === 0 ? bytes : (bytes / 1024 ** power).toFixed(1)} ${UNITS[power]}`;
}

/** `not_started` as `not started`. */
export const spaced = (name: string): string => name.replaceAll("_", " ");

/** Control characters and bidirectional overrides as escapes, so that one name cannot pose as another. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
