import type { Compatibility, SchemaDiff } from "playproof";
import { countOf, visible } from "../../page/format";
import { Badge } from "../common/Badge";
import { Card } from "../common/Card";
import { More } from "../common/More";
import { Prose } from "../common/Prose";

const WITNESS_LINES = 16;

function Direction({ title, from, to, verdict }: { title: string; from: string; to: string; verdict: Compatibility }) {
  const witness = JSON.stringify(verdict.witness, null, 2);
  return (
    <Card title={title} note={`Does the ${to} schema accept every ${from} report?`}>
      <p class="headline">
        {verdict.compatible ? (
          <Badge state="consistent" label="compatible" />
        ) : (
          <Badge state="inconsistent" label="incompatible" />
        )}
      </p>
      {verdict.witness !== undefined && (
        <>
          <p>
            Witness: the {from} schema accepts this report, and the {to} one rejects it.
          </p>
          <textarea
            aria-label={`${title} witness`}
            readOnly
            rows={Math.min(witness.split("\n").length, WITNESS_LINES)}
            value={witness}
          />
        </>
      )}
    </Card>
  );
}

export function SchemaVerdict({ diff }: { diff: SchemaDiff }) {
  return (
    <>
      <div class="halves">
        <Direction title="Backward" from="old" to="new" verdict={diff.backward} />
        <Direction title="Forward" from="new" to="old" verdict={diff.forward} />
      </div>
      <Card title="Changes" note={countOf(diff.changes.length, "change")}>
        <More items={diff.changes} first={25}>
          {(shown) => (
            <ul class="differences">
              {shown.map(({ path, breaks, message }, index) => (
                <li key={index}>
                  <code class="place">{visible(path) || "the whole report"}</code>
                  <div>
                    {breaks === "none" ? (
                      <Badge state="consistent" label="breaks nothing" />
                    ) : (
                      <Badge state="inconsistent" label={`breaks ${breaks}`} />
                    )}{" "}
                    <Prose text={message} />
                  </div>
                </li>
              ))}
            </ul>
          )}
        </More>
        {diff.changes.length === 0 && <p class="faint">Edit either side to see what a change would break.</p>}
      </Card>
    </>
  );
}
