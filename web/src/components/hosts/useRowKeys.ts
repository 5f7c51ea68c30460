import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Moves the focus from row to row with the keyboard, in a table of which only some rows are in the document. While
 * the row that should have the focus is not among them, the scroller holds it.
 */
export function useRowKeys(scroller: RefObject<HTMLElement | null>, rows: number, rowHeight: number) {
  const cursor = useRef<number | undefined>(undefined);
  const hadFocus = scroller.current?.contains(document.activeElement);
  const focusCursor = () => {
    const link = scroller.current?.querySelector<HTMLElement>(`[data-row="${cursor.current}"] button`);
    (link ?? scroller.current)?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    const { activeElement } = document;
    if (hadFocus && (activeElement === document.body || activeElement === scroller.current)) focusCursor();
  });

  const onFocusIn = ({ target }: FocusEvent) => {
    const element = target as HTMLElement;
    const row = element.closest<HTMLElement>("[data-row]")?.dataset.row;
    if (element !== scroller.current) cursor.current = row === undefined ? undefined : Number(row);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const box = scroller.current;
    if (!box || cursor.current === undefined) return;
    const page = Math.max(Math.floor(box.clientHeight / rowHeight) - 1, 1); // The heading takes one row.
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -rows, End: rows }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const row = Math.max(0, Math.min(rows - 1, cursor.current + by));
    cursor.current = row;
    box.scrollTop = Math.min(Math.max(box.scrollTop, (row + 2) * rowHeight - box.clientHeight), row * rowHeight);
    box.scrollIntoView({ block: "nearest" });
    focusCursor();
  };
  const onPointerDown = () => {
    cursor.current = undefined;
  };
  return { onFocusIn, onKeyDown, onPointerDown };
}
