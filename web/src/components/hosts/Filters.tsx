import { FILTER_KEYS, type HostFilter, type Query, type Snapshot } from "../../data/model";
import { formatTime, spaced, visible } from "../../page/format";
import { NO_FILTERS, type ViewProps } from "../../page/view";

/** Each list's label, its entry for no filter, and how its other entries read. */
const LISTS: [HostFilter, string, string, (value: string) => string][] = [
  ["outcome", "Outcome", "Any outcome", spaced],
  ["cause", "Cause", "Any cause", spaced],
  ["impact", "Impact", "Any impact", (impact) => `impact: ${impact}`],
  ["report", "Report status", "Any report", spaced],
  ["group", "Group", "Any group", String],
  ["since", "Time", "Any time", (time) => `since ${formatTime(time)}`],
];

function Applied({ text, onRemove }: { text: string; onRemove(): void }) {
  return (
    <button type="button" class="chip applied" aria-label={`Remove the filter ${visible(text)}`} onClick={onRemove}>
      {visible(text)} ×
    </button>
  );
}

interface Props extends ViewProps {
  choices: Snapshot["choices"];
  where: Query["where"];
}

/** Every filter that applies is on show here, whether or not it leaves a row. */
export function Filters({ choices, where, view, setView }: Props) {
  return (
    <div class="row">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search hosts, tasks and data"
        value={view.search}
        onInput={({ currentTarget }) => setView({ search: currentTarget.value })}
      />
      {LISTS.map(([key, label, none, textOf]) => {
        const options = [...new Set([...choices[key], view[key]])].filter(Boolean);
        if (options.length === 0) return null;
        const choose = (value: string) => setView({ [key]: value });
        return (
          <select
            key={key}
            aria-label={label}
            value={view[key]}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">{none}</option>
            {options.map((option) => (
              <option key={option} value={option}>
                {visible(textOf(option))}
              </option>
            ))}
          </select>
        );
      })}
      {view.only && <Applied text={`only ${view.only}`} onRemove={() => setView({ only: "" })} />}
      {view.check && (
        <Applied
          text={`${view.check}: ${view.verdict || "failed or unknown"}`}
          onRemove={() => setView({ check: "", verdict: "" })}
        />
      )}
      {where.map(([key, json]) => (
        <Applied
          key={key}
          text={`${key.slice("data.".length)} is ${json}`}
          onRemove={() => setView({ where: where.filter(([other]) => other !== key) })}
        />
      ))}
      {(where.length > 0 || FILTER_KEYS.some((key) => view[key])) && (
        <button type="button" class="link" onClick={() => setView(NO_FILTERS)}>
          Clear filters
        </button>
      )}
    </div>
  );
}
