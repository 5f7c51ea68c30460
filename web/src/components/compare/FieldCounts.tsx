import type { FieldChange, HostChange } from "playproof";
import { useMemo } from "preact/hooks";
import { formatCount, visible } from "../../page/format";
import { More } from "../common/More";

/** A field's place, whichever item of a list it is in. */
export const placeOf = ({ path }: FieldChange): string => path.replace(/\/\d+(?=\/|$)/g, "/*") || "/";

function countHosts(changes: HostChange[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { fields } of changes) {
    for (const place of new Set(fields.map(placeOf))) counts.set(place, (counts.get(place) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

interface Props {
  changes: HostChange[];
  chosen: string;
  onChoose(place: string): void;
}

/** On how many hosts each field differs. Each count is also a filter. */
export function FieldCounts({ changes, chosen, onChoose }: Props) {
  const counts = useMemo(() => countHosts(changes), [changes]);
  if (counts.length === 0) return null;
  return (
    <fieldset class="statistic">
      <legend>Hosts on which a field differs</legend>
      <More items={counts} first={12}>
        {(shown) =>
          shown.map(([place, count]) => (
            <button
              key={place}
              type="button"
              class="chip"
              aria-pressed={place === chosen}
              onClick={() => onChoose(place === chosen ? "" : place)}
            >
              <code>{visible(place)}</code> <span class="faint">{formatCount(count)}</span>
            </button>
          ))
        }
      </More>
    </fieldset>
  );
}
