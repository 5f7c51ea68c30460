import { spaced } from "../../page/format";
import { MARKS, type State } from "../../page/marks";

export function Badge({ state, label = spaced(state) }: { state: State; label?: string }) {
  const { tone, sign } = MARKS[state];
  return (
    <span class={`badge ${tone}`}>
      <span class="sign" aria-hidden="true">
        {sign}
      </span>
      {label}
    </span>
  );
}
