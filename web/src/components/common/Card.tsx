import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  note?: string;
  /** Stands beside the title. */
  control?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, note, control, children }: Props) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{title}</h2>
        {note && <span class="faint">{note}</span>}
        {control}
      </div>
      {children}
    </section>
  );
}
