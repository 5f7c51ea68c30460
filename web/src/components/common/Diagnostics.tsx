import type { Diagnostic } from "playproof";
import { visible } from "../../page/format";
import type { SetView } from "../../page/view";
import { HostLink } from "./HostLink";
import { More } from "./More";
import { Prose } from "./Prose";

function Item({ item: { host, line, path, help, code }, setView }: { item: Diagnostic; setView: SetView | undefined }) {
  const place = visible([!setView && host, line && `line ${line}`, path].filter(Boolean).join(" "));
  return (
    <li>
      {host && setView && <HostLink host={host} setView={setView} />} {place && <code class="place">{place}</code>}{" "}
      <Prose text={help} /> <span class="faint">[{visible(code)}]</span>
    </li>
  );
}

/** With `setView`, a host's name opens its panel. */
export function Diagnostics({ items, setView }: { items: Diagnostic[]; setView?: SetView }) {
  if (items.length === 0) return null;
  return (
    <More items={items} first={4}>
      {(shown) => (
        <ul class="diagnostics">
          {shown.map((item, index) => (
            <Item key={index} item={item} setView={setView} />
          ))}
        </ul>
      )}
    </More>
  );
}
