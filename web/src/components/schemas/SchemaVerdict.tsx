import type { CatalogDiff, Change, Compatibility, SchemaDiff } from "playproof";
import { countOf, visible } from "../../page/format";
import { Badge } from "../common/Badge";
import { Card } from "../common/Card";
import { More } from "../common/More";
import { Prose } from "../common/Prose";

const WITNESS_LINES = 16;

const DIRECTIONS = {
  backward: {
    title: "Backward",
    from: "old",
    to: "new",
    protects: "stored results, and playbooks that have not changed",
  },
  forward: { title: "Forward", from: "new", to: "old", protects: "readers that were built against the old schema" },
};

type Way = keyof typeof DIRECTIONS;

function Witness({ way, verdict, operation }: { way: Way; verdict: Compatibility; operation?: string }) {
  if (verdict.witness === undefined) return null;
  const { title, from, to } = DIRECTIONS[way];
  const witness = JSON.stringify(verdict.witness, null, 2);
  const subject = operation === undefined ? "" : ` for ${visible(operation)}`;
  return (
    <>
      <p>
        Witness{subject}: the {from} schema accepts this report, and the {to} one rejects it.
      </p>
      <textarea
        aria-label={`${title} witness${subject}`}
        readOnly
        rows={Math.min(witness.split("\n").length, WITNESS_LINES)}
        value={witness}
      />
    </>
  );
}

function Direction({ way, diff }: { way: Way; diff: SchemaDiff | CatalogDiff }) {
  const { title, from, to, protects } = DIRECTIONS[way];
  const broken = "operations" in diff ? diff.operations.filter((operation) => !operation[way].compatible) : [];
  return (
    <Card title={title} note={`Does the ${to} schema accept every ${from} report?`}>
      <p class="headline">
        {diff[way].compatible ? (
          <Badge state="consistent" label="compatible" />
        ) : (
          <Badge state="inconsistent" label="incompatible" />
        )}
      </p>
      <p class="faint">This protects {protects}.</p>
      <Witness way={way} verdict={diff[way]} />
      <More items={broken} first={3}>
        {(shown) =>
          shown.map(({ name, announced, [way]: verdict }) => (
            <div key={name}>
              {announced && <p>The break in {visible(name)} is announced: its schema has a new name.</p>}
              <Witness way={way} verdict={verdict} operation={name} />
            </div>
          ))
        }
      </More>
    </Card>
  );
}

export function SchemaVerdict({ diff }: { diff: SchemaDiff | CatalogDiff }) {
  const changes: (Change & { operation?: string })[] = diff.changes;
  return (
    <>
      <div class="halves">
        <Direction way="backward" diff={diff} />
        <Direction way="forward" diff={diff} />
      </div>
      <Card title="Changes" note={countOf(changes.length, "change")}>
        <More items={changes} first={25}>
          {(shown) => (
            <ul class="differences">
              {shown.map(({ operation = "", path, breaks, message }, index) => (
                <li key={index}>
                  <code class="place">{visible(`${operation} ${path}`.trim()) || "the whole report"}</code>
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
        {changes.length === 0 && <p class="faint">Edit either side to see what a change would break.</p>}
      </Card>
    </>
  );
}
