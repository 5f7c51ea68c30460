import type { Triage } from "playproof";
import { member } from "../data/values";

/** The library's words for the causes that occur. */
export type Causes = Triage["causes"] | undefined;

export const meaningOf = (cause: string, causes: Causes): string =>
  member<{ meaning: string }>(causes, cause)?.meaning ?? "";
