import { useMemo } from "preact/hooks";
import { download } from "../../page/download";
import { type EmbeddedResult, embeddedResults } from "../../page/embedded";

function Downloads({ result: { bytes, signature }, number }: { result: EmbeddedResult; number: number | null }) {
  const name = number ? `result-${number}.json` : "result.json";
  return (
    <>
      <button type="button" class="link" onClick={() => download(name, "application/json", bytes)}>
        {number ? `Save result ${number}` : "Save the result"}
      </button>
      {signature && (
        <button
          type="button"
          class="link"
          onClick={() => download(`${name}.sig`, "application/octet-stream", signature)}
        >
          {number ? `Save signature ${number}` : "Save its signature"}
        </button>
      )}
    </>
  );
}

/** In a one-file report, says what it cannot show, and hands back what it carries. */
export function ReportNotice() {
  const results = useMemo(embeddedResults, []);
  if (results.length === 0) return null;
  return (
    <aside class="carried faint" aria-label="About this report">
      <span>
        This report cannot vouch for itself: whoever can edit its data can edit its page. Check the file with{" "}
        <code>playproof verify FILE --signers allowed_signers</code>, or drop it on a dashboard that you trust.
      </span>
      {results.map((result, index) => (
        <Downloads key={index} result={result} number={results.length > 1 ? index + 1 : null} />
      ))}
    </aside>
  );
}
