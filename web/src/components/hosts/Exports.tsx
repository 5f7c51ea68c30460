import { useState } from "preact/hooks";
import { NO_LIST, type Query } from "../../data/model";
import { call } from "../../page/client";
import { countOf } from "../../page/format";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}

export function Exports({ query, hosts }: { query: Query; hosts: number }) {
  const [message, setMessage] = useState("");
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
    download(`${query.list === NO_LIST ? "hosts" : query.list}.csv`, "text/csv", BYTE_ORDER_MARK + answer);
  };
  return (
    <div class="row">
      <span class="faint" role="status">
        {message}
      </span>
      <button type="button" disabled={hosts === 0} onClick={copyLimit}>
        Copy --limit list
      </button>
      <button type="button" disabled={hosts === 0} onClick={exportCsv}>
        Export CSV
      </button>
    </div>
  );
}
