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

/** RFC 3339 in UTC, to the second: the same for everyone who is shown the page. */
export const formatTime = (time: string): string => `${time.slice(0, 19).replace("T", " ")} UTC`;

export function formatDuration(from: string, to: string): string {
  const seconds = Math.round((Date.parse(to) - Date.parse(from)) / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** JSON in which no two values look alike: text has its quotes, and what cannot be seen or counted has a sign. */
export function literal(value: unknown): string {
  return visible(JSON.stringify(value))
    .replace(/ {2,}|(?<=") | (?=")/g, (spaces) => "␣".repeat(spaces.length))
    .replace(/(?! )[\p{Z}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
