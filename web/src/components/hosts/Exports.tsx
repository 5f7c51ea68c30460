import { useState } from "preact/hooks";
import { NO_LIST, type Query, type TableSummary } from "../../data/model";
import { call } from "../../page/client";
import { download } from "../../page/download";
import { countOf, visible } from "../../page/format";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

export function Exports({ query, table }: { query: Query; table: TableSummary }) {
  const { list, hosts, csvObstacle, expression } = table;
  const [message, setMessage] = useState("");
  const hasNone = hosts === 0 || Boolean(expression?.mistake);
  const copyLimit = async () => {
    const { answer, problems } = await call("limitList", query);
    if (problems) return setMessage(problems[0]?.help ?? "");
    try {
      await navigator.clipboard.writeText(answer);
      setMessage(`Copied ${countOf(hosts, "host")}, for --limit @file`);
    } catch {
      download("limit.txt", "text/plain", answer);
      setMessage("The clipboard is not available. Saved for --limit @limit.txt");
    }
  };
  const exportCsv = async () => {
    const { answer, problems } = await call("csv", query);
    if (problems) return setMessage(problems[0]?.help ?? "");
    download(`${list === NO_LIST ? "hosts" : list}.csv`, "text/csv", BYTE_ORDER_MARK + answer);
    setMessage(`Exported ${countOf(hosts, "host")}${list === NO_LIST ? "" : `, with all their ${visible(list)}`}`);
  };
  return (
    <div class="row">
      <span class="faint" role="status">
        {message || csvObstacle}
      </span>
      <button type="button" disabled={hasNone} onClick={copyLimit}>
        Copy --limit list
      </button>
      <button type="button" disabled={hasNone || csvObstacle !== null} onClick={exportCsv}>
        Export CSV
      </button>
    </div>
  );
}
