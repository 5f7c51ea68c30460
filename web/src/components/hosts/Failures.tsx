import type { Failure, TaskLocation } from "playproof";
import { type Causes, meaningOf } from "../../page/causes";
import { spaced, visible } from "../../page/format";
import { Prose } from "../common/Prose";

export function Task({ task: { name, file, line } }: { task: TaskLocation }) {
  return (
    <>
      <code>{visible(name)}</code>{" "}
      {file && (
        <span class="faint">
          {visible(file)}
          {line && `:${line}`}
        </span>
      )}
    </>
  );
}

function Item({
  failure: { task, action, cause, code, handling, log_line },
  causes,
}: {
  failure: Failure;
  causes: Causes;
}) {
  const facts = [action, code !== null && `code ${code}`, log_line && `line ${log_line} of the log`].filter(Boolean);
  return (
    <li>
      <p>
        {task ? <Task task={task} /> : "A task that the source does not name"}{" "}
        {handling !== "unhandled" && <span class="flag">{handling}</span>}
      </p>
      <p>
        <strong>{spaced(cause)}.</strong> <Prose text={meaningOf(cause, causes)} />{" "}
        <span class="faint">{visible(facts.join(" · "))}</span>
      </p>
    </li>
  );
}

/** A host's failures, in the order in which they happened. */
export function Failures({ failures, causes }: { failures: Failure[]; causes: Causes }) {
  if (failures.length === 0) return null;
  return (
    <>
      <h3>Failures</h3>
      <ul class="diagnostics">
        {failures.map((failure, index) => (
          <Item key={index} failure={failure} causes={causes} />
        ))}
      </ul>
    </>
  );
}
