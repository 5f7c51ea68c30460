import { Value } from "../../components/common/Value";
import { spaced } from "../../page/format";
import type { HostRun } from "../server/answers";
import { isSize } from "./series";

/** The value of `column` in one run, or why there is none. */
export function Reading({ run: { values, report_status }, column }: { run: HostRun; column: string }) {
  if (values[0] === null && report_status !== "available")
    return <span class="unknown">{report_status ? `report ${spaced(report_status)}` : "no report"}</span>;
  return <Value value={values[0]} name={isSize(column) ? "size_bytes" : ""} />;
}
