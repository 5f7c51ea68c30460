import { useState } from "preact/hooks";
import { NO_LIST, type Snapshot } from "../../data/model";
import { call } from "../../page/client";
import { countOf, formatCount } from "../../page/format";
import { useReply } from "../../page/useReply";
import { queryOf, type ViewProps } from "../../page/view";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { ExpressionFilter } from "../expression/ExpressionFilter";
import { Exports } from "./Exports";
import { Filters } from "./Filters";
import { HostTable, WINDOW_ROWS } from "./HostTable";
import { ListTabs } from "./ListTabs";
import { Statistics } from "./Statistics";

export function Hosts({ snapshot, ...viewProps }: ViewProps & { snapshot: Snapshot }) {
  const query = queryOf(viewProps.view);
  const queryText = JSON.stringify(query);
  const [start, setStart] = useState(0);
  const { answer: table, problems } = useReply(
    () => call("table", query, start, WINDOW_ROWS),
    [snapshot, queryText, start],
  );
  const tabs = <ListTabs lists={snapshot.lists} chosen={table?.list ?? ""} setView={viewProps.setView} />;
  return (
    <Card title="Hosts" control={tabs}>
      {table && <ExpressionFilter snapshot={snapshot} table={table} {...viewProps} />}
      <div class="toolbar">
        <Filters choices={snapshot.choices} where={table?.where ?? []} {...viewProps} />
      </div>
      <Diagnostics items={problems ?? []} />
      {table && (
        <>
          <Statistics table={table} {...viewProps} />
          <div class="toolbar">
            <p class="faint shown" role="status" data-shown={table.hosts}>
              {formatCount(table.hosts)} of {countOf(snapshot.hosts, "host")}
              {table.list !== NO_LIST && `, with ${countOf(table.items, "item")}`}
              {snapshot.reportCounts.length > 0 && `. ${formatCount(table.reporting)} of them with a report`}.
            </p>
            <Exports key={queryText} query={query} table={table} />
          </div>
          <HostTable
            table={table}
            queryText={queryText}
            causes={snapshot.triage?.causes}
            onScroll={setStart}
            setView={viewProps.setView}
          />
        </>
      )}
    </Card>
  );
}
