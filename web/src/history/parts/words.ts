import type { Outcome } from "playproof";
import { formatTime, spaced, visible } from "../../page/format";
import { MARKS } from "../../page/marks";
import type { Run, Work } from "../server/answers";

export const nameOf = ({ work }: Work): string => visible(work) || "Ansible run";

export const dayOf = (time: string): string => time.slice(0, 10);

export const shortId = (id: string): string => id.slice(0, 12);

export const describe = (run: Run, outcome: Outcome): string =>
  `${formatTime(run.time)}: ${spaced(outcome)}${run.check_mode ? " in check mode" : ""}`;

const ORDER = Object.keys(MARKS);

/** Lower is worse. */
export const rankOf = (outcome: Outcome): number => ORDER.indexOf(outcome);

/** Those that are drawn pale, so that the rest stand out. */
export const isCalm = (outcome: Outcome): boolean => rankOf(outcome) >= rankOf("changed");

/** The classes that colour a bar or a cell. */
export const paintOf = (outcome: Outcome): string => `paint ${MARKS[outcome].tone} is-${outcome}`;
