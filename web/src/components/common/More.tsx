import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../page/format";

interface Props<T> {
  items: T[];
  first: number;
  children: (shown: T[]) => ComponentChildren;
}

/** Shows the first items of a long list, and more on request. */
export function More<T>({ items, first, children }: Props<T>) {
  const [count, setCount] = useState(first);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && (
        <button type="button" class="link more" onClick={() => setCount(count * 4)}>
          Show more ({formatCount(items.length - count)} left)
        </button>
      )}
    </>
  );
}
