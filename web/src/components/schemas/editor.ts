// CodeMirror, with line numbers, undo and marked problems.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Diagnostic } from "playproof";

export type Problem = Diagnostic & { severity: "error" | "warning" };

/** Its own marks are images in `data:` addresses, which the site's policy forbids. */
const theme = EditorView.theme({
  "&": { height: "24rem", border: "1px solid var(--control-line)", borderRadius: "6px", fontSize: "0.9rem" },
  "&.cm-focused": { outline: "2px solid var(--accent)" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace", borderRadius: "6px" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { border: "0", color: "var(--faint)", background: "var(--raised)" },
  ".cm-activeLineGutter": { color: "var(--text)", background: "var(--line)" },
  ".cm-tooltip, .cm-panels": { borderColor: "var(--control-line)", color: "var(--text)", background: "var(--raised)" },
  ".cm-lintRange-error": { backgroundImage: "none", textDecoration: "underline wavy var(--bad)" },
  ".cm-lintRange-warning": { backgroundImage: "none", textDecoration: "underline wavy var(--warning)" },
  ".cm-lint-marker-error": { content: "normal", borderRadius: "50%", background: "var(--bad)" },
  ".cm-lint-marker-warning": { content: "normal", background: "var(--warning)" },
});

const handlers = EditorView.domEventHandlers({
  // A dropped file is opened by the page, and not inserted at the pointer.
  drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files"),
  // Left to replace marked text itself, Chromium carries the mark over in a `style` attribute, which the policy forbids.
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export class Editor {
  readonly #view: EditorView;
  readonly #stateOf: (text: string) => EditorState;

  constructor(host: HTMLElement, label: string, onText: (text: string) => void) {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      theme,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      handlers,
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onText(state.doc.toString())),
    ];
    this.#stateOf = (doc) => EditorState.create({ doc, extensions });
    // In a shadow root its styles are made by script. Elsewhere they are a <style> element, which the policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root, state: this.#stateOf("") });
  }

  /** Another text starts its own history, so that undo never writes one draft into another. */
  show(text: string): void {
    const { state } = this.#view;
    if (!state.doc.eq(state.toText(text))) this.#view.setState(this.#stateOf(text));
  }

  mark(problems: Problem[]): void {
    const marks = problems.map((problem): Mark => {
      const { from, to } = this.#rangeOf(problem);
      return { from, to, severity: problem.severity, message: problem.help };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  goTo(problem: Problem): void {
    const anchor = this.#rangeOf(problem).from;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** From the problem's column to the end of its line. */
  #rangeOf({ line = 1, column = 1 }: Problem): { from: number; to: number } {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from: Math.max(from, Math.min(from + column - 1, to - 1)), to };
  }
}
