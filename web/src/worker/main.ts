// The Web Worker: it answers the page's calls on one Session, in the order in which they come.
import { load } from "playproof";
import type { Message, Request } from "./messages";
import { problemsOf } from "./problems";
import { Session } from "./session";

const send = (message: Message) => postMessage(message);
const ready = load().then((pp) => new Session(pp, (progress) => send({ progress })));

async function answer({ id, method, parameters }: Request): Promise<void> {
  try {
    const session = await ready;
    send({ id, answer: await Reflect.apply(session[method], session, parameters) });
  } catch (error) {
    send({ id, problems: problemsOf(error) });
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(data));
});
