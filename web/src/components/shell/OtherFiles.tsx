import type { FileSummary } from "../../data/model";
import { isChecksFile } from "../../data/questions";
import { countOf, visible } from "../../page/format";
import { More } from "../common/More";
import { Prose } from "../common/Prose";

/** The files that are plainly none of playproof's, such as a playbook in a dropped folder. */
export function OtherFiles({ files }: { files: FileSummary[] }) {
  const others = files.filter((file) => file.kind === "other" && !isChecksFile(file));
  if (others.length === 0) return null;
  return (
    <details class="faint">
      <summary>{countOf(others.length, "other file")} not used</summary>
      <More items={others} first={25}>
        {(shown) => (
          <ul>
            {shown.map(({ id, name, reasons }) => (
              <li key={id}>
                <code>{visible(name)}</code> <Prose text={reasons[0]?.help ?? ""} />
              </li>
            ))}
          </ul>
        )}
      </More>
    </details>
  );
}
