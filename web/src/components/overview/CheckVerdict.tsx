import type { Check, RunSummary } from "../../data/model";
import { visible } from "../../page/format";
import { Badge } from "../common/Badge";

export function CheckBadge({ check }: { check: Check }) {
  return <Badge state={check.state} label={check.state === "unchecked" ? "not checked" : undefined} />;
}

function explain({ check, shown }: RunSummary): string {
  const against = visible(check.against ?? "");
  switch (check.state) {
    case "consistent":
      return `Its claims agree with each other${against && ` and with ${against}`}. That does not show who wrote it.`;
    case "schema_changed":
      return `It was made under another schema than the one in ${against}. Open the contract that it was made with.`;
    case "unchecked":
      return "There is no contract for its reports. Open its contract, schema or catalog to check them.";
    case "inconsistent":
      return shown
        ? `It disagrees with ${against}. Do not rely on what is shown below.`
        : "Its hosts are not shown, since its claims do not hold.";
  }
}

export function CheckVerdict({ run }: { run: RunSummary }) {
  return (
    <div>
      <h3>This browser's check</h3>
      <p class="headline" data-check={run.check.state}>
        <CheckBadge check={run.check} />
      </p>
      <p class="faint">{explain(run)}</p>
    </div>
  );
}
