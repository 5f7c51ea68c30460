// The entry of the one-file report, which carries its worker and its documents.
import { embeddedFiles, embeddedResults, resultFiles } from "./page/embedded";
import { start } from "./start";
import SessionWorker from "./worker/main?worker&inline";

start(new SessionWorker(), [
  ...embeddedFiles("contract"),
  ...embeddedFiles("checks"),
  ...resultFiles(embeddedResults()),
]);
