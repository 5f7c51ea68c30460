// Files that are dropped or pasted anywhere on the page.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PickedFile } from "../data/model";
import { droppedFiles, pastedFile, pickedFiles } from "./picking";

export interface Receiver {
  /** Says what a drop will do. */
  label: string;
  take(files: PickedFile[]): void;
}

/** Where a page has such zones, a drop goes to the one that is nearest. */
const zones = new Map<Element, Receiver>();

export function useDropZone(receiver: Receiver) {
  const zone = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = zone.current;
    if (!element) return;
    zones.set(element, receiver);
    return () => void zones.delete(element);
  });
  return zone;
}

function nearestZone({ clientX: x, clientY: y }: DragEvent): Element | undefined {
  const distanceTo = (zone: Element) => {
    const { left, right, top, bottom } = zone.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  return [...zones.keys()].sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}

const takesText = (target: EventTarget | undefined) =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches("textarea, input:not([type=file])"));

/** Gives the label of what a drop would do, while files are dragged over the page. */
export function useDrop(open: (files: PickedFile[]) => void, opensPastes: boolean): string | undefined {
  const [label, setLabel] = useState<string>();
  useLayoutEffect(() => {
    const stop = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(name: Name, handle: (event: DocumentEventMap[Name]) => void) =>
      document.addEventListener(name, handle, { signal: stop.signal });
    const aimAt = (event?: DragEvent): Receiver => {
      const nearest = event && nearestZone(event);
      for (const zone of zones.keys()) zone.toggleAttribute("data-aimed-at", zone === nearest);
      const receiver = (nearest && zones.get(nearest)) ?? { label: "Drop to open", take: open };
      setLabel(event && receiver.label);
      return receiver;
    };
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      aimAt(event);
    });
    on("dragleave", ({ relatedTarget }) => relatedTarget || aimAt());
    on("drop", async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const { take } = aimAt(event);
      aimAt();
      take(await droppedFiles(event.dataTransfer));
    });
    on("paste", (event) => {
      const { clipboardData } = event;
      if (!opensPastes || !clipboardData || event.defaultPrevented || takesText(event.composedPath()[0])) return;
      const text = clipboardData.getData("text/plain");
      if (clipboardData.files.length > 0) open(pickedFiles(clipboardData.files));
      else if (text) open([pastedFile(text)]);
    });
    return () => stop.abort();
  }, [open, opensPastes]);
  return label;
}
