// The documents inside a one-file report. Any other page has none.
import type { PickedFile } from "../data/model";

export interface EmbeddedResult {
  bytes: Blob;
  signature: Blob | null;
}

function bytesOf({ textContent, dataset }: HTMLElement): Blob {
  if (dataset.encoding !== "base64") return new Blob([textContent]);
  try {
    return new Blob([Uint8Array.from(atob(textContent), (digit) => digit.charCodeAt(0))]);
  } catch {
    return new Blob([textContent]); // Intake then says that it is no result.
  }
}

const elementsOf = (kind: string) => [...document.querySelectorAll<HTMLElement>(`script[data-playproof="${kind}"]`)];

export const embeddedResults = (): EmbeddedResult[] =>
  elementsOf("result").map((element) => {
    const next = element.nextElementSibling as HTMLElement | null;
    return { bytes: bytesOf(element), signature: next?.dataset.playproof === "signature" ? bytesOf(next) : null };
  });

const nameOf = (kind: string, index: number, all: unknown[]) =>
  all.length > 1 ? `embedded ${kind} ${index + 1}` : `the embedded ${kind}`;

export const embeddedFiles = (kind: string): PickedFile[] =>
  elementsOf(kind).map((element, index, all) => ({ name: nameOf(kind, index, all), blob: bytesOf(element) }));

export const resultFiles = (results: EmbeddedResult[]): PickedFile[] =>
  results.flatMap(({ bytes, signature }, index) => {
    const name = nameOf("result", index, results);
    return [{ name, blob: bytes }, ...(signature ? [{ name: `${name}.sig`, blob: signature }] : [])];
  });
