// Which of the library's names fit what is being typed. Whether an expression is right is not decided here.
import type { ExpressionName } from "playproof";

interface Offer {
  text: string;
  note: string;
}

interface Completion {
  /** The part of the expression that an offer replaces. */
  from: number;
  to: number;
  offers: Offer[];
}

const CLOSED_TEXTS = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const NAME_AT_END = /[\p{L}\p{N}_.]*$/u;
const NAME_AT_START = /^[\p{L}\p{N}_]*/u;
/** A name, and then all that may stand between it and a text that it is compared with. */
const COMPARED_NAME = /([\p{L}\p{N}_.]+)\s*(?:[=!]=|(?:not\s+)?in\s*[[(][\s,]*)\s*$/u;
/** A filter or a test follows these, and an operator follows a value. */
const NO_NAME_NEXT = /(?:\||\bis|\bis\s+not|[)\]])\s*$/;

/** Those that begin with what was typed come first. */
function ranked<T>(items: T[], typed: string, textOf: (item: T) => string): T[] {
  const place = (item: T) => textOf(item).toLowerCase().indexOf(typed.toLowerCase());
  return [...items.filter((item) => place(item) === 0), ...items.filter((item) => place(item) > 0)];
}

function valuesAt(text: string, quote: number, caret: number, name: ExpressionName | undefined): Completion {
  const mark = text.charAt(quote);
  const closing = text.indexOf(mark, caret);
  const isClosed = closing >= 0 && !/\s/.test(text.slice(caret, closing));
  const values = ranked(name?.values ?? [], text.slice(quote + 1, caret), String);
  const quoted = (value: string) => (/['\\\p{Cc}]/u.test(value) ? JSON.stringify(value) : `'${value}'`);
  return {
    from: quote,
    to: isClosed ? closing + 1 : caret,
    offers: values.map((value) => ({ text: quoted(value), note: "" })),
  };
}

/** With `always`, names are offered even before a letter is typed. */
export function complete(text: string, caret: number, names: ExpressionName[], always: boolean): Completion {
  const before = text.slice(0, caret).replace(CLOSED_TEXTS, (closed) => " ".repeat(closed.length));
  const quote = before.search(/['"]/);
  if (quote >= 0) {
    const compared = COMPARED_NAME.exec(before.slice(0, quote))?.[1];
    const name = names.find((one) => one.name === compared);
    return valuesAt(text, quote, caret, name);
  }
  const typed = NAME_AT_END.exec(before)?.[0] ?? "";
  const from = caret - typed.length;
  const to = caret + (NAME_AT_START.exec(text.slice(caret))?.[0].length ?? 0);
  const isWanted = (always || typed !== "") && !/^[\d.]/.test(typed) && !NO_NAME_NEXT.test(before.slice(0, from));
  const isWhole = !always && names.some(({ name }) => name === typed);
  const found = isWanted && !isWhole ? ranked(names, typed, ({ name }) => name) : [];
  const offers = found.map(({ name, type, description }) => ({
    text: name,
    note: description ? `${type}. ${description}` : type,
  }));
  return { from, to, offers };
}

/** The text before the word or sign at this column, which counts code points from 1, and that word. */
export function splitAt(text: string, column: number): [before: string, word: string] {
  const before = [...text].slice(0, column - 1).join("");
  const rest = text.slice(before.length);
  return [before, /^(?:'[^']*'?|"[^"]*"?|[\p{L}\p{N}_]+|[<>=!]+|.)/su.exec(rest)?.[0] ?? " "];
}
