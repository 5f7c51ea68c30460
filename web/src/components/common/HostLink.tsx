import { visible } from "../../page/format";
import type { SetView } from "../../page/view";

/** A host's name, which opens its panel. */
export function HostLink({ host, setView }: { host: string; setView: SetView }) {
  return (
    <button type="button" class="link" title={visible(host)} onClick={() => setView({ host })}>
      {visible(host)}
    </button>
  );
}
