import type { Outcome } from "playproof";
import { spaced } from "../../page/format";
import { paintOf, rankOf } from "./words";

interface Props {
  outcomes: Outcome[];
  hasCheckMode: boolean;
  hasGaps?: boolean;
}

export function Legend({ outcomes, hasCheckMode, hasGaps = false }: Props) {
  return (
    <ul class="legend">
      {[...new Set(outcomes)]
        .sort((a, b) => rankOf(a) - rankOf(b))
        .map((outcome) => (
          <li key={outcome}>
            <i class={paintOf(outcome)} /> {spaced(outcome)}
          </li>
        ))}
      {hasGaps && (
        <li>
          <i class="gap" /> no value
        </li>
      )}
      {hasCheckMode && <li>faded: check mode</li>}
    </ul>
  );
}
