import { render } from "preact";
import { App } from "../components/shell/App";
import "../styles/theme.css";
import "../styles/layout.css";
import "../styles/overview.css";
import "../styles/tables.css";
import { connect } from "./client";
import { restoreTheme } from "./theme";

/** Shows the dashboard, with `files` already open. */
export function start(worker: Worker, files: File[]): void {
  restoreTheme();
  connect(worker);
  render(<App initialFiles={files} />, document.body.appendChild(document.createElement("div")));
}
