// The entry of the hosted site.
import { start } from "./page/start";
import SessionWorker from "./worker/main?worker";

start(new SessionWorker(), []);
