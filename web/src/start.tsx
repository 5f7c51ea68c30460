import { render } from "preact";
import { App } from "./components/shell/App";
import type { PickedFile } from "./data/model";
import { connect } from "./page/client";
import { restoreTheme } from "./page/theme";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/overview.css";
import "./styles/tables.css";

/** Shows the dashboard, with `files` already open. */
export function start(worker: Worker, files: PickedFile[]): void {
  restoreTheme();
  connect(worker);
  render(<App initialFiles={files} />, document.body.appendChild(document.createElement("div")));
}
