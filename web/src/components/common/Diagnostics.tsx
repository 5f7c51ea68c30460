import type { Diagnostic } from "playproof";
import { visible } from "../../page/format";
import { More } from "./More";
import { Prose } from "./Prose";

function placeOf({ host, line, path }: Diagnostic): string {
  return visible([host, line && `line ${line}`, path].filter(Boolean).join(" "));
}

export function Diagnostics({ items }: { items: Diagnostic[] }) {
  if (items.length === 0) return null;
  return (
    <More items={items} first={4}>
      {(shown) => (
        <ul class="diagnostics">
          {shown.map((item, index) => (
            <li key={index}>
              {placeOf(item) && <code class="place">{placeOf(item)}</code>} <Prose text={item.help} />{" "}
              <span class="faint">[{visible(item.code)}]</span>
            </li>
          ))}
        </ul>
      )}
    </More>
  );
}
