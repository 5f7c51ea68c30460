import type { RunSummary } from "../../data/model";
import { countOf, visible } from "../../page/format";
import { Badge } from "../common/Badge";

/** Whether the check found fault with the run, and did not merely lack a contract. */
export const isDisputed = ({ check: { check } }: RunSummary): boolean =>
  check === "inconsistent" || check === "schema_changed";

function explain({ check: { check, contract_origin, rejected }, shown }: RunSummary): string {
  const against = visible(contract_origin ?? "");
  const leftOut = rejected > 0 ? ` The data of ${countOf(rejected, "rejected report")} is left out everywhere.` : "";
  switch (check) {
    case "consistent":
      return `Its claims agree with each other${against && ` and with ${against}`}. That does not show who wrote it.`;
    case "schema_changed":
      return `It was made under another schema than the one in ${against}. Open the contract that it was made with.${leftOut}`;
    case "not_checked":
      return "There is no contract for its reports. Open its contract, schema or catalog to check them.";
    case "inconsistent":
      return shown
        ? `It disagrees with itself${against && ` or with ${against}`}. Do not rely on what is shown below.${leftOut}`
        : "Its hosts are not shown, since its claims do not hold.";
  }
}

export function CheckVerdict({ run }: { run: RunSummary }) {
  return (
    <div>
      <h3>This browser's check</h3>
      <p class="headline" data-check={run.check.check}>
        <Badge state={run.check.check} />
      </p>
      <p class="faint">{explain(run)}</p>
    </div>
  );
}
