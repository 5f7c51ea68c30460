import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export function Card({ title, note, children }: { title: string; note?: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {note && <span class="faint">{note}</span>}
      </div>
      {children}
    </section>
  );
}
