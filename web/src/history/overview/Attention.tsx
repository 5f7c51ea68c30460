// The three lists of hosts that need attention.
import type { ComponentChildren } from "preact";
import { Badge } from "../../components/common/Badge";
import { Card } from "../../components/common/Card";
import { More } from "../../components/common/More";
import { countOf, formatCount, spaced, visible } from "../../page/format";
import type { Tone } from "../../page/marks";
import { Choice } from "../parts/Choice";
import { HostName, Link } from "../parts/Link";
import { dayOf, nameOf, rankOf } from "../parts/words";
import type { FailingHost, SilentHost } from "../server/answers";
import { addressOfRun, choose, keyOf } from "../shell/place";

interface Props<Host> {
  /** Undefined until the server has answered. */
  hosts: Host[] | undefined;
  namesWorks: boolean;
}

interface ListProps<Host> extends Props<Host> {
  tone: Tone;
  /** Follows the number of hosts. */
  meaning: string;
  /** Hosts of one work with the same text here stand together. */
  alike(host: Host): string;
  heading(host: Host): ComponentChildren;
  /** Links to the last run that included the host. */
  detail(host: Host): string;
}

function Rows<Host extends FailingHost | SilentHost>({ hosts, detail }: { hosts: Host[]; detail(host: Host): string }) {
  return (
    <More items={hosts} first={3}>
      {(shown) => (
        <ul>
          {shown.map((each) => (
            <li key={each.host}>
              <HostName host={each.host} work={each} />
              <Link
                to={addressOfRun(each.last_run, { host: each.host })}
                class="quiet"
                title={`Open the last run of ${visible(each.host)}`}
              >
                {detail(each)}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </More>
  );
}

function List<Host extends FailingHost | SilentHost>({ hosts, namesWorks, tone, meaning, ...how }: ListProps<Host>) {
  if (!hosts) return <p class="nothing">No answer yet</p>;
  const { size } = new Set(hosts.map(({ host }) => host));
  const groups = [...Map.groupBy(hosts, (host) => `${how.alike(host)} ${keyOf(host)}`)];
  return (
    <>
      <p class={`tally ${size > 0 ? tone : "neutral"}`}>
        <strong>{formatCount(size)}</strong> {size === 1 ? "host" : "hosts"} {meaning}
      </p>
      <More items={groups} first={3}>
        {(shown) =>
          shown.map(([key, members]) => {
            const first = members[0] as Host;
            return (
              <div key={key} class="alike">
                <p>
                  {how.heading(first)}{" "}
                  <span class="faint">
                    · {countOf(members.length, "host")}
                    {namesWorks && ` in ${nameOf(first)}`}
                  </span>
                </p>
                <Rows hosts={members} detail={how.detail} />
              </div>
            );
          })
        }
      </More>
    </>
  );
}

const BY_CAUSE = {
  alike: ({ outcome, cause }: FailingHost) => `${outcome} ${cause}`,
  heading: ({ outcome, cause }: FailingHost) => (
    <>
      <Badge state={outcome} /> {cause && spaced(cause)}
    </>
  ),
};

export function NewlyBroken({ hosts, namesWorks }: Props<FailingHost>) {
  const newestFirst = hosts
    ?.filter(({ runs }) => runs === 1)
    .sort((a, b) => Date.parse(b.since) - Date.parse(a.since) || rankOf(a.outcome) - rankOf(b.outcome));
  return (
    <Card title="Newly broken">
      <List
        hosts={newestFirst}
        namesWorks={namesWorks}
        tone="bad"
        meaning="began to fail when last run"
        detail={({ since }) => dayOf(since)}
        {...BY_CAUSE}
      />
    </Card>
  );
}

const STREAKS = ["2", "3", "5", "10", "30"].map((runs): [string, string] => [runs, `for ${runs} runs or more`]);

export function Failing({ hosts, namesWorks, streak }: Props<FailingHost> & { streak: number }) {
  const shorter = new Set(hosts?.filter(({ runs }) => runs > 1 && runs < streak).map(({ host }) => host)).size;
  const control = (
    <Choice
      label="Shortest streak"
      value={`${streak}`}
      options={STREAKS}
      onChoose={(runs) => choose({ streak: runs })}
    />
  );
  return (
    <Card title="Failing" control={control}>
      <List
        hosts={hosts?.filter(({ runs }) => runs >= streak)}
        namesWorks={namesWorks}
        tone="bad"
        meaning="failed run after run"
        detail={({ runs, since }) => `${countOf(runs, "run")} since ${dayOf(since)}`}
        {...BY_CAUSE}
      />
      {shorter > 0 && <p class="faint">Not listed: {countOf(shorter, "host")} with a shorter streak.</p>}
    </Card>
  );
}

const SPANS: [string, string][] = [
  ["26h", "for 26 hours"],
  ["3d", "for 3 days"],
  ["7d", "for 7 days"],
  ["30d", "for 30 days"],
  ["90d", "for 90 days"],
];

const SILENCES: Record<SilentHost["reason"], string> = {
  absent: "Not in a recent run",
  not_reached: "Not reached",
  no_report: "Reached, but no report",
};

export function Silent({ hosts, namesWorks, span }: Props<SilentHost> & { span: string }) {
  const control = (
    <Choice label="Shortest silence" value={span} options={SPANS} onChoose={(silence) => choose({ silence })} />
  );
  return (
    <Card title="Silent" control={control}>
      <List
        hosts={hosts}
        namesWorks={namesWorks}
        tone="warning"
        meaning="not heard from"
        alike={({ reason }) => reason}
        heading={({ reason }) => <strong>{SILENCES[reason]}</strong>}
        detail={({ last_heard }) => (last_heard ? `last heard ${dayOf(last_heard)}` : "never heard")}
      />
    </Card>
  );
}
