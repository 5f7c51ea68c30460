import { NO_LIST } from "../../data/model";
import { visible } from "../../page/format";
import type { SetView } from "../../page/view";

/** Chooses between a row for each host and a row for each item of a list in the reports. */
export function ListTabs({ lists, chosen, setView }: { lists: string[]; chosen: string; setView: SetView }) {
  if (lists.length === 0) return null;
  return (
    <fieldset class="tabs" aria-label="Rows">
      {[NO_LIST, ...lists].map((list) => (
        <button
          key={list}
          type="button"
          aria-pressed={list === chosen}
          onClick={() => setView({ list, sort: "", holding: "", where: [] })}
        >
          {list === NO_LIST ? "A row per host" : `All ${visible(list)}`}
        </button>
      ))}
    </fieldset>
  );
}
