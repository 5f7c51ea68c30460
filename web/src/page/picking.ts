// Files as the browser hands them over, each with its path.
import { PASTED_NAME, type PickedFile } from "../data/model";

export const pickedFiles = (files: Iterable<File>): PickedFile[] =>
  [...files].map((file) => ({ name: file.webkitRelativePath || file.name, blob: file })).sort(byFolder);

export const pastedFile = (text: string, name = ""): PickedFile => ({
  name: name.trim() || PASTED_NAME,
  blob: new Blob([text]),
});

/** The browser lists a folder in any order. Loose files keep the order in which they were chosen. */
function byFolder({ name: a }: PickedFile, { name: b }: PickedFile): number {
  return a.includes("/") && b.includes("/") ? Number(a > b) - Number(a < b) : 0;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/** What cannot be listed or opened is kept without content, so that it gets a message. */
async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isDirectory)
      return (await Promise.all((await entriesOf(entry as FileSystemDirectoryEntry)).map(filesUnder))).flat();
    const blob = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name, blob }];
  } catch {
    return [{ name, blob: null }];
  }
}

/** An empty folder is given as an empty file, so that the drop gets an answer. */
async function folderFiles(folder: FileSystemEntry): Promise<PickedFile[]> {
  const files = await filesUnder(folder);
  return files.length > 0 ? files.sort(byFolder) : [{ name: folder.name, blob: new Blob() }];
}

export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return folderFiles(entry);
    const file = item.getAsFile();
    return file ? pickedFiles([file]) : [];
  });
  return (await Promise.all(found)).flat();
}
