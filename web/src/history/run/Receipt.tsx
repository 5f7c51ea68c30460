// What this browser found in what the server sent, beside the run's own check.
import { Badge } from "../../components/common/Badge";
import { Prose } from "../../components/common/Prose";
import { download } from "../../page/download";
import type { StoredRun } from "../../worker/stored";
import { Link } from "../parts/Link";
import { shortId } from "../parts/words";
import { addressOf, addressOfRun, keyOf } from "../shell/place";
import { countsAgree, type Opened } from "./opening";

function Downloads({ run: { name, bytes, signature } }: { run: StoredRun }) {
  return (
    <>
      <button type="button" class="link" onClick={() => download(name, "application/json", bytes)}>
        Save the result
      </button>
      {signature && (
        <button
          type="button"
          class="link"
          onClick={() => download(`${name}.sig`, "application/octet-stream", signature)}
        >
          Save its signature
        </button>
      )}
    </>
  );
}

export function Altered({ run, actual }: { run: StoredRun; actual: string }) {
  return (
    <>
      <h1>Run {shortId(run.id)}</h1>
      <div class="card altered" role="alert">
        <h2 class="headline">
          <Badge state="inconsistent" label="altered" />
        </h2>
        <p>
          A run's id is the SHA-256 of its bytes, and the bytes that the server sent have another. They were changed
          after the run was stored, or on the way here, so nothing of them is shown.
        </p>
        <dl>
          <dt class="faint">The run's id</dt>
          <dd>
            <code>{run.id}</code>
          </dd>
          <dt class="faint">The SHA-256 of what was sent</dt>
          <dd>
            <code>{actual}</code>
          </dd>
        </dl>
        <div class="counts">
          <Downloads run={run} />
        </div>
      </div>
    </>
  );
}

function faultsOf({ current, earlier, earlierRefusal, summary, snapshot: { triage } }: Opened): string[] {
  const impostors = [...current.impostors, ...(earlier?.impostors ?? [])];
  return [
    ...impostors.map((name) => `What the server sent as \`${name}\` is something else, and was left out.`),
    triage && !countsAgree(summary, triage) && "The server's summary counts other outcomes than this run holds.",
    earlier?.alteredTo && "The run before this one is altered: its bytes do not match its id. It is not compared.",
    earlierRefusal && `The run before this one could not be fetched. ${earlierRefusal.message}`,
  ].flatMap((fault) => fault || []);
}

export function Receipt({ opened }: { opened: Opened }) {
  const { run, summary } = opened;
  return (
    <>
      <div class="receipt">
        <Link to={addressOf({ work: keyOf(summary) })}>← History</Link>
        <span class="grow">
          <Badge state="consistent" label="id matches" />{" "}
          <span class="faint">
            This browser hashed the bytes of <code title={run.id}>{run.name}</code>.{" "}
            {summary.previous ? "Which run came before it is the server's word." : "The server has no run before it."}
          </span>
        </span>
        {summary.previous && <Link to={addressOfRun(summary.previous)}>Open the run before</Link>}
        <Downloads run={run} />
      </div>
      {faultsOf(opened).map((fault) => (
        <p key={fault} class="notice bad" role="alert">
          <Prose text={fault} />
        </p>
      ))}
    </>
  );
}
