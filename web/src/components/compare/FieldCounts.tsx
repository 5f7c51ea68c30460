import type { Comparison } from "playproof";
import { formatCount, visible } from "../../page/format";
import { More } from "../common/More";

interface Props {
  counts: Comparison["field_counts"];
  chosen: string | undefined;
  onChoose(place: string | undefined): void;
}

/** On how many hosts each field differs. Each count is also a filter. */
export function FieldCounts({ counts, chosen, onChoose }: Props) {
  if (counts.length === 0) return null;
  return (
    <fieldset class="statistic">
      <legend>Hosts on which a field differs</legend>
      <More items={counts} first={12}>
        {(shown) =>
          shown.map(({ path, hosts }) => (
            <button
              key={path}
              type="button"
              class="chip"
              aria-pressed={path === chosen}
              onClick={() => onChoose(path === chosen ? undefined : path)}
            >
              <code>{visible(path) || "/"}</code> <span class="faint">{formatCount(hosts.length)}</span>
            </button>
          ))
        }
      </More>
    </fieldset>
  );
}
