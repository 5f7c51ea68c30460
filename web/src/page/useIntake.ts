// Files that are dropped or pasted anywhere on the page.
import { useEffect, useState } from "preact/hooks";
import type { Side } from "../data/model";

const MAX_FOLDER_DEPTH = 2;

export const pastedFile = (text: string): File => new File([text], "pasted text");

async function entriesOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
  return batch.length > 0 ? [...batch, ...(await entriesOf(reader))] : [];
}

async function filesUnder(entry: FileSystemEntry, depth = 0): Promise<File[]> {
  if (entry.isFile)
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => resolve([file]),
        () => resolve([]),
      ),
    );
  if (depth === MAX_FOLDER_DEPTH) return [];
  const entries = await entriesOf((entry as FileSystemDirectoryEntry).createReader());
  const shown = entries.filter(({ name }) => !name.startsWith(".")).sort((a, b) => (a.name < b.name ? -1 : 1));
  return (await Promise.all(shown.map((child) => filesUnder(child, depth + 1)))).flat();
}

async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Tells whether files are being dragged over the page. With `hasSides`, its left half takes the earlier run. */
export function useIntake(open: (files: File[], side?: Side) => void, hasSides: boolean): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = <Name extends keyof DocumentEventMap>(name: Name, handle: (event: DocumentEventMap[Name]) => void) =>
      document.addEventListener(name, handle, { signal: stop.signal });
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    });
    on("dragleave", ({ relatedTarget }) => relatedTarget || setDragging(false));
    on("drop", async (event) => {
      setDragging(false);
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      open(await droppedFiles(event.dataTransfer), hasSides && event.clientX < innerWidth / 2 ? "earlier" : "current");
    });
    on("paste", ({ target, clipboardData }) => {
      if (!clipboardData || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
      const text = clipboardData.getData("text/plain");
      if (clipboardData.files.length > 0) open([...clipboardData.files]);
      else if (text) open([pastedFile(text)]);
    });
    return () => stop.abort();
  }, [open, hasSides]);
  return dragging;
}
