import type { Snapshot } from "../../data/model";
import { spaced, visible } from "../../page/format";
import { NO_FILTERS, type ViewProps } from "../../page/view";

interface ChoiceProps {
  label: string;
  none: string;
  options: string[];
  value: string;
  onChange(value: string): void;
}

function Choice({ label, none, options, value, onChange }: ChoiceProps) {
  const all = value && !options.includes(value) ? [...options, value] : options;
  if (all.length === 0) return null;
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      <option value="">{none}</option>
      {all.map((option) => (
        <option key={option} value={option}>
          {visible(spaced(option))}
        </option>
      ))}
    </select>
  );
}

export function Filters({ snapshot, view, setView }: ViewProps & { snapshot: Snapshot }) {
  const outcomes = snapshot.triage?.groups.map(({ outcome }) => outcome) ?? [];
  const statuses = snapshot.reportCounts.map(([status]) => status);
  const isFiltered = view.search || view.outcome || view.report || view.only || view.where.length > 0;
  return (
    <div class="row">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search hosts, tasks and data"
        value={view.search}
        onInput={({ currentTarget }) => setView({ search: currentTarget.value })}
      />
      <Choice
        label="Outcome"
        none="Any outcome"
        options={outcomes}
        value={view.outcome}
        onChange={(outcome) => setView({ outcome })}
      />
      <Choice
        label="Report status"
        none="Any report"
        options={statuses}
        value={view.report}
        onChange={(report) => setView({ report })}
      />
      {view.only && <span class="flag">Only {visible(view.only)}</span>}
      {isFiltered && (
        <button type="button" class="link" onClick={() => setView(NO_FILTERS)}>
          Clear filters
        </button>
      )}
    </div>
  );
}
