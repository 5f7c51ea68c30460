import { formatCount } from "../../page/format";
import { MARKS, type State } from "../../page/marks";
import { revealTable } from "../../page/reveal";
import { Badge } from "../common/Badge";

interface Props {
  state: State;
  count: number;
  total: number;
  pressed: boolean;
  onClick(): void;
}

/** One bar of a chart, which is also a filter. */
export function Bar({ state, count, total, pressed, onClick }: Props) {
  const choose = () => {
    onClick();
    if (!pressed) revealTable();
  };
  return (
    <button type="button" class={`bar ${MARKS[state].tone}`} aria-pressed={pressed} onClick={choose}>
      <Badge state={state} />
      <span class="track">
        <span style={{ width: `${(100 * count) / total}%` }} />
      </span>
      <span class="number">{formatCount(count)}</span>
    </button>
  );
}
