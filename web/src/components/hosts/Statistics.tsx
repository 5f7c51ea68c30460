import { type Facet, type Holding, NO_LIST, type TableSummary, type Total } from "../../data/model";
import { countOf, formatCount, visible } from "../../page/format";
import type { ViewProps } from "../../page/view";
import { More } from "../common/More";
import { Value } from "../common/Value";

function Counts({ facet: { column, counts }, view, setView }: ViewProps & { facet: Facet }) {
  const others = view.where.filter(([key]) => key !== column.key);
  return (
    <fieldset class="statistic" title={column.help}>
      <legend>{visible(column.name)}</legend>
      {counts.map(([json, count]) => {
        const pressed = view.where.some(([key, value]) => key === column.key && value === json);
        const filter = () => setView({ where: pressed ? others : [...others, [column.key, json]] });
        return (
          <button key={json} type="button" class="chip" aria-pressed={pressed} onClick={filter}>
            <Value value={JSON.parse(json)} name="" /> <span class="faint">{formatCount(count)}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

function Sum({ total: { column, sum, hosts, nulls }, of }: { total: Total; of: number }) {
  return (
    <fieldset class="statistic" title={column.help}>
      <legend>Sum of {visible(column.name)}</legend>
      <strong>
        <Value value={hosts > 0 ? sum : null} name={column.name} />
      </strong>
      <span class="faint">
        from {formatCount(hosts)} of {countOf(of, "host")}
        {nulls > 0 && `, without ${countOf(nulls, "null")}`}
      </span>
    </fieldset>
  );
}

const HOLDINGS: Record<Holding, string> = { some: "some", none: "none", unknown: "not known" };

function Holdings({ table: { list, holdings }, view, setView }: ViewProps & { table: TableSummary }) {
  return (
    <fieldset class="statistic">
      <legend>Hosts by their {visible(list)}</legend>
      {holdings.map(([holding, count]) => {
        const pressed = view.holding === holding;
        if (count === 0 && !pressed) return null;
        const filter = () => setView({ holding: pressed ? "" : holding });
        return (
          <button key={holding} type="button" class="chip" aria-pressed={pressed} onClick={filter}>
            {HOLDINGS[holding]} <span class="faint">{formatCount(count)}</span>
          </button>
        );
      })}
    </fieldset>
  );
}

/** Totals, then counts of booleans and enums: first those in which hosts differ, or that filter the table. */
export function Statistics({ table, ...viewProps }: ViewProps & { table: TableSummary }) {
  const tells = ({ column, counts }: Facet) =>
    Number(counts.length > 1 || viewProps.view.where.some(([key]) => key === column.key));
  const facets = table.facets.filter(({ counts }) => counts.length > 0).sort((a, b) => tells(b) - tells(a));
  const items = [
    ...table.totals.map((total) => <Sum key={total.column.key} total={total} of={table.hosts} />),
    ...facets.map((facet) => <Counts key={facet.column.key} facet={facet} {...viewProps} />),
  ];
  if (items.length === 0 && table.list === NO_LIST) return null;
  return (
    <div class="statistics">
      {table.list !== NO_LIST && <Holdings table={table} {...viewProps} />}
      <More items={items} first={table.totals.length + Math.max(9 - table.totals.length * 2, 3)}>
        {(shown) => shown}
      </More>
    </div>
  );
}
