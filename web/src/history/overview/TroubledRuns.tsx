// A run may fail before it comes to any host, or over a report. No list of failing hosts would show that.
import { Badge } from "../../components/common/Badge";
import { More } from "../../components/common/More";
import { formatTime } from "../../page/format";
import { MARKS } from "../../page/marks";
import { Link } from "../parts/Link";
import { nameOf } from "../parts/words";
import type { FailingHost, StoredWork } from "../server/answers";
import { addressOfRun } from "../shell/place";

/** Those whose last run failed or was cancelled, and is the last run of no failing host. */
export function troubledWorks(works: StoredWork[], failing: FailingHost[]): StoredWork[] {
  const explained = new Set(failing.map(({ last_run }) => last_run));
  return works.filter(
    ({ last_run, last_status }) => ["failed", "cancelled"].includes(last_status) && !explained.has(last_run),
  );
}

export function TroubledRuns({ works }: { works: StoredWork[] }) {
  return (
    <More items={works} first={3}>
      {(shown) =>
        shown.map((work) => (
          <p key={work.last_run} class={`notice ${MARKS[work.last_status].tone}`}>
            <Badge state={work.last_status} /> The last run of <strong>{nameOf(work)}</strong> did not succeed, and no
            failing host explains it: <Link to={addressOfRun(work.last_run)}>{formatTime(work.last_time)}</Link>
          </p>
        ))
      }
    </More>
  );
}
