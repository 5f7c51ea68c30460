// The entry of the one-file report, which carries its worker and its documents.
import { start } from "./page/start";
import SessionWorker from "./worker/main?worker&inline";

function embedded(kind: "contract" | "result"): File[] {
  const elements = [...document.querySelectorAll(`script[data-playproof="${kind}"]`)];
  const nameOf = (index: number) => (elements.length > 1 ? `embedded ${kind} ${index + 1}` : `the embedded ${kind}`);
  return elements.map((element, index) => new File([element.textContent ?? ""], nameOf(index)));
}

start(new SessionWorker(), [...embedded("contract"), ...embedded("result")]);
