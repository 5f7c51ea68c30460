// Puts expressions and checks to the library, and turns its answers into tests of a table's lines.
import type { CheckedRun, CheckResult, ExpressionName, Playproof, RowName, UnknownRow } from "playproof";
import type { Query } from "../data/model";
import type { ChecksFile, CheckVerdict, ExpressionSummary, Reasons } from "../data/questions";
import type { Field } from "./fields";
import type { OpenChecks } from "./files";
import type { Fleet } from "./fleet";
import { problemsOf, refusal } from "./problems";
import type { Line } from "./rows";

export type LineTest = (line: Line) => boolean;

interface Answer {
  summary: ExpressionSummary;
  matches: LineTest;
  isUnknown: LineTest;
}

const everyLine: LineTest = () => true;
const hostsIn = (rows: RowName[]) => new Set(rows.flatMap(({ host }) => host ?? []));

/** A row without an item, and a line without one, stand for the whole host. */
function testFor(rows: RowName[]): LineTest {
  const items = new Map<string | null, Set<number | null>>();
  for (const { host, item } of rows) items.set(host, (items.get(host) ?? new Set()).add(item));
  return ({ host, item }) => {
    const own = items.get(host.name);
    return own !== undefined && (item === null || own.has(item) || own.has(null));
  };
}

function reasonsOf(rows: UnknownRow[]): Reasons {
  return [...Map.groupBy(rows, ({ reason }) => reason)].map(([reason, some]) => [reason, hostsIn(some).size]);
}

const rowsOf = (list: Field | undefined) =>
  list && `report${list.path.map((key) => `[${JSON.stringify(key)}]`).join("")}`;

export class Questions {
  readonly #pp: Playproof;
  readonly #fleet: Fleet;
  #last: { asked: string; answer: Answer } | undefined;
  #checked: { ids: string; files: ChecksFile[] } | undefined;
  /** By a check's key. */
  readonly #hosts = new Map<string, Record<CheckVerdict, Set<string>>>();

  constructor(pp: Playproof, fleet: Fleet) {
    this.#pp = pp;
    this.#fleet = fleet;
  }

  names(list: Field | undefined): ExpressionName[] {
    return this.#pp.expressionNames(this.#runs, { rows: rowsOf(list) });
  }

  /** Runs the checks of these files, which `filter` then knows. */
  check(open: OpenChecks[]): ChecksFile[] {
    const ids = open.map(({ id }) => id).join();
    if (this.#checked?.ids !== ids) {
      this.#hosts.clear();
      this.#checked = { ids, files: this.#fleet.runs.length > 0 ? open.map((file) => this.#checkFile(file)) : [] };
    }
    return this.#checked.files;
  }

  /** What the query's expression and check leave of a table. A check that is not open leaves nothing. */
  filter(query: Query, list: Field | undefined): { keeps: LineTest; expression: ExpressionSummary | null } {
    const answer = query.expression.trim() ? this.#answer(query.expression, list) : undefined;
    const byExpression = (query.answer === "unknown" ? answer?.isUnknown : answer?.matches) ?? everyLine;
    const hosts = this.#hosts.get(query.check);
    const verdicts = query.verdict ? [query.verdict] : ["failed", "unknown"];
    const wanted = Object.entries(hosts ?? {}).flatMap(([verdict, names]) =>
      verdicts.includes(verdict) ? [names] : [],
    );
    const byCheck: LineTest = query.check ? ({ host }) => wanted.some((names) => names.has(host.name)) : everyLine;
    return { keeps: (line) => byExpression(line) && byCheck(line), expression: answer?.summary ?? null };
  }

  /** To answer for a part of the runs would pass over the hosts of the others in silence. */
  get #runs(): CheckedRun[] {
    const { runs, whole } = this.#fleet;
    if (whole.length === runs.length) return whole;
    throw refusal(
      "not_a_result",
      "Expressions and checks need whole RunResults. Remove any that is inconsistent or holds only reports.",
    );
  }

  #answer(text: string, list: Field | undefined): Answer {
    const asked = JSON.stringify([text, list?.name]);
    if (this.#last?.asked !== asked) this.#last = { asked, answer: this.#ask(text, list) };
    return this.#last.answer;
  }

  #ask(text: string, list: Field | undefined): Answer {
    const blank = { text, mistake: null, unknownHosts: 0, reasons: [], global: null };
    try {
      // The table has the values already, so one constant column will do.
      const { rows, unknown } = this.#pp.query(this.#runs, { rows: rowsOf(list), where: text, select: ["0"] });
      const isGlobal = ({ host }: RowName) => host === null;
      const ofHosts = unknown.filter((row) => !isGlobal(row));
      const global = rows.some(isGlobal) ? "true" : unknown.some(isGlobal) ? "unknown" : null;
      return {
        summary: { ...blank, unknownHosts: hostsIn(ofHosts).size, reasons: reasonsOf(ofHosts), global },
        matches: testFor(rows),
        isUnknown: testFor(unknown),
      };
    } catch (error) {
      const summary = { ...blank, mistake: problemsOf(error)[0] ?? null };
      return { summary, matches: everyLine, isUnknown: everyLine };
    }
  }

  #checkFile({ id, name, bytes }: OpenChecks): ChecksFile {
    try {
      const { checks } = this.#pp.triage(this.#runs, { checks: bytes() });
      return { id, name, problems: [], checks: checks.map((check) => this.#note(check, name)) };
    } catch (error) {
      return { id, name, problems: problemsOf(error), checks: [] };
    }
  }

  #note({ kept, ...check }: CheckResult, file: string) {
    const key = this.#hosts.has(check.name) ? `${check.name} (${file})` : check.name;
    const [passed, failed, unknown] = [new Set(kept), hostsIn(check.failed), hostsIn(check.unknown)];
    this.#hosts.set(key, { passed, failed, unknown });
    return { ...check, key, hosts: { passed: passed.size, failed: failed.size, unknown: unknown.size } };
  }
}
