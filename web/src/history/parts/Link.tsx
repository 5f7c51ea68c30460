import type { ComponentProps } from "preact";
import { formatTime, visible } from "../../page/format";
import type { Run, Work } from "../server/answers";
import { addressOf, addressOfRun, go, keyOf } from "../shell/place";

type Props = { to: string } & Pick<
  ComponentProps<"a">,
  "children" | "class" | "title" | "tabIndex" | "aria-label" | "aria-current"
>;

/** Leads to another page without loading this one again. */
export function Link({ to, ...attributes }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={to} onClick={follow} {...attributes} />;
}

export function HostName({ host, work, tabIndex }: { host: string; work: Work; tabIndex?: number }) {
  return (
    <Link to={addressOf({ host, work: keyOf(work) })} title={visible(host)} tabIndex={tabIndex}>
      {visible(host)}
    </Link>
  );
}

const TIME_NOTES = { own: "", given: "time given", arrival: "time of arrival" };

/** A run's time, which opens it. With a `host`, that host's panel opens too. */
export function RunTime({ run, host }: { run: Run; host?: string }) {
  return (
    <>
      <Link to={addressOfRun(run.id, host === undefined ? undefined : { host })}>{formatTime(run.time)}</Link>
      {run.time_source !== "own" && <span class="faint"> ({TIME_NOTES[run.time_source]})</span>}
      {run.check_mode && (
        <>
          {" "}
          <span class="flag">check mode</span>
        </>
      )}
    </>
  );
}

export function CompareLink({ id, time }: Pick<Run, "id" | "time">) {
  return (
    <Link to={addressOfRun(id, { tab: "compare" })} aria-label={`Compare ${formatTime(time)} with the run before`}>
      Compare
    </Link>
  );
}
