// The entry of the page that `playproof serve` serves.
import { h } from "preact";
import { takeTokenFromAddress } from "./history/server/token";
import { History } from "./history/shell/History";
import { show } from "./start";
import SessionWorker from "./worker/main?worker&inline";
import "./styles/history.css";

takeTokenFromAddress();
// A link that is pasted into an open tab changes only the fragment.
addEventListener("popstate", takeTokenFromAddress);
show(new SessionWorker(), h(History, {}));
