import { Fragment } from "preact";
import { CHECK_VERDICTS, type CheckSummary, type ChecksFile, type CheckVerdict } from "../../data/questions";
import { countOf, formatCount, visible } from "../../page/format";
import { NO_FILTERS, type ViewProps } from "../../page/view";
import { Badge } from "../common/Badge";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { More } from "../common/More";
import { Prose } from "../common/Prose";
import { CheckRows } from "./CheckRows";

function Check({ check, view, setView }: ViewProps & { check: CheckSummary }) {
  const { key, passed, help, hosts } = check;
  const isPressed = (verdict: CheckVerdict | "") => view.check === key && view.verdict === verdict;
  // Other filters would leave fewer hosts than the button names.
  const toggle = (verdict: CheckVerdict | "") =>
    setView(isPressed(verdict) ? { check: "", verdict: "" } : { ...NO_FILTERS, check: key, verdict });
  const whole = hosts.failed + hosts.unknown > 0 ? "" : "passed";
  const hasHosts = CHECK_VERDICTS.some((verdict) => hosts[verdict] > 0);
  return (
    <li class="check" data-passed={passed}>
      <div class="row">
        <Badge state={passed ? "succeeded" : "failed"} label={passed ? "pass" : "fail"} />
        <p class="grow">
          {hasHosts ? (
            <button type="button" class="link" aria-pressed={isPressed(whole)} onClick={() => toggle(whole)}>
              {visible(key)}
            </button>
          ) : (
            <strong>{visible(key)}</strong>
          )}{" "}
          <span class="faint">
            <Prose text={help} />
          </span>
        </p>
        {hasHosts && (
          <div class="row">
            {CHECK_VERDICTS.map((verdict) => (
              <button
                key={verdict}
                type="button"
                class="chip"
                aria-label={`${formatCount(hosts[verdict])} ${verdict}: ${visible(key)}`}
                aria-pressed={isPressed(verdict)}
                disabled={hosts[verdict] === 0}
                onClick={() => toggle(verdict)}
              >
                <strong>{formatCount(hosts[verdict])}</strong> {verdict}
              </button>
            ))}
          </div>
        )}
      </div>
      <CheckRows check={check} setView={setView} />
    </li>
  );
}

function noteOn(files: ChecksFile[]): string {
  const checks = files.flatMap((file) => file.checks);
  const unusable = files.filter(({ problems }) => problems.length > 0).length;
  return [
    checks.length > 0 &&
      `${formatCount(checks.filter(({ passed }) => passed).length)} of ${formatCount(checks.length)} pass`,
    unusable > 0 && `${countOf(unusable, "file")} could not be run`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** What `playproof triage --checks` says of each open checks file. */
export function Checks({ files, ...viewProps }: ViewProps & { files: ChecksFile[] }) {
  return (
    <Card title="Checks" note={noteOn(files)}>
      {files.map(({ id, name, problems, checks }) =>
        problems.length > 0 ? (
          <div key={id} class="notice bad" role="alert">
            <strong>Cannot run {visible(name)}</strong>
            <Diagnostics items={problems} />
          </div>
        ) : (
          <Fragment key={id}>
            {files.length > 1 && <p class="faint">{visible(name)}</p>}
            <More items={checks.toSorted((a, b) => Number(a.passed) - Number(b.passed))} first={12}>
              {(shown) => (
                <ul>
                  {shown.map((check) => (
                    <Check key={check.key} check={check} {...viewProps} />
                  ))}
                </ul>
              )}
            </More>
          </Fragment>
        ),
      )}
    </Card>
  );
}
