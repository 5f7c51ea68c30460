// Widths are fixed, so that they do not jump as rows come and go.
import type { SizedColumn } from "../../data/model";
import type { Size } from "../../page/useSize";

/** As in tables.css, for both sides of a cell. */
const PADDING_EMS = 1.4;
/** On average, beside a digit. */
const LETTER_WIDTH = 0.87;
/** The host's name stays in sight, so it must leave room for its values. */
const MAX_HOST_SHARE = 0.5;
const MAX_TEXT_CHARACTERS = 40;
const LEAST_CHARACTERS: Partial<Record<string, number>> = { share: 13, bytes: 11, outcome: 13, time: 26, impact: 8 };

function widthOf({ key, kind, name, characters }: SizedColumn, { width, font, digit }: Size): number {
  const padded = (pixels: number) => Math.ceil(pixels + PADDING_EMS * font);
  const letters = (count: number) => padded(count * digit * LETTER_WIDTH);
  const least = letters(Math.max(name.length + 2, LEAST_CHARACTERS[kind] ?? LEAST_CHARACTERS[key] ?? 8));
  if (kind === "number") return Math.max(least, padded(characters * digit));
  if (key === "host") return Math.floor(Math.min(Math.max(least, letters(characters + 1)), width * MAX_HOST_SHARE));
  const wanted = Math.min(letters(Math.min(characters + 1, MAX_TEXT_CHARACTERS)), width * (1 - MAX_HOST_SHARE));
  return Math.floor(Math.max(least, wanted));
}

/** The columns in sight share the room that is left, so that the edge never cuts a number in two. */
export function fitColumns(columns: SizedColumn[], size: Size): { widths: number[]; outOfSight: number } {
  const widths = columns.map((column) => widthOf(column, size));
  let room = size.width;
  let inSight = 0;
  for (const width of widths) {
    if (width > room) break;
    room -= width;
    inSight++;
  }
  const extra = room / Math.max(inSight - 1, 1);
  return {
    widths: widths.map((width, index) => (index > 0 && index < inSight ? width + extra : width)),
    outOfSight: columns.length - inSight,
  };
}
