import type { Evidence } from "playproof";
import type { RunHeader } from "../../data/model";
import { spaced } from "../../page/format";

const LEVELS: Record<Evidence, { strength: number; meaning: string }> = {
  reconciled: { strength: 3, meaning: "Strongest: publications were matched with Ansible's final statistics." },
  observed: {
    strength: 2,
    meaning: "Weaker than proof: publications were seen, but no final statistic confirms them.",
  },
  counters: { strength: 1, meaning: "Weakest: only the recap was seen, and it says nothing about reports." },
};

export function EvidenceMeter({ header }: { header: RunHeader }) {
  const { strength, meaning } = LEVELS[header.evidence];
  return (
    <div>
      <h3>Evidence</h3>
      <p class="headline">
        <span class="strength" role="img" aria-label={`Strength ${strength} of 3`}>
          {[1, 2, 3].map((step) => (
            <i key={step} class={step <= strength ? "lit" : undefined} />
          ))}
        </span>
        {header.evidence} <span class="faint">from {spaced(header.source)}</span>
      </p>
      <p class="faint">
        {meaning} {header.basis === "counters" && "Outcomes are inferred from counters."}
      </p>
    </div>
  );
}
