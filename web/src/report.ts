// The entry of the one-file report, which carries its worker and its documents.
import type { PickedFile } from "./data/model";
import { start } from "./start";
import SessionWorker from "./worker/main?worker&inline";

function embedded(kind: "contract" | "result"): PickedFile[] {
  const elements = [...document.querySelectorAll(`script[data-playproof="${kind}"]`)];
  const nameOf = (index: number) => (elements.length > 1 ? `embedded ${kind} ${index + 1}` : `the embedded ${kind}`);
  return elements.map(({ textContent }, index) => ({ name: nameOf(index), blob: new Blob([textContent]) }));
}

start(new SessionWorker(), [...embedded("contract"), ...embedded("result")]);
