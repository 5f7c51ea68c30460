import { type ComponentChild, render } from "preact";
import { App } from "./components/shell/App";
import type { PickedFile } from "./data/model";
import { connect } from "./page/client";
import { restoreTheme } from "./page/theme";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/overview.css";
import "./styles/signatures.css";
import "./styles/tables.css";
import "./styles/questions.css";

export function show(worker: Worker, page: ComponentChild): void {
  restoreTheme();
  connect(worker);
  render(page, document.body.appendChild(document.createElement("div")));
}

/** Shows the dashboard, with `files` already open. */
export function start(worker: Worker, files: PickedFile[]): void {
  show(worker, <App initialFiles={files} />);
}
