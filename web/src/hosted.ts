// The entry of the hosted site.
import { start } from "./start";
import SessionWorker from "./worker/main?worker";

start(new SessionWorker(), []);
