import { useLayoutEffect, useRef } from "preact/hooks";
import { Editor, type Problem } from "./editor";

interface Content {
  text: string;
  problems: Problem[];
  /** The problem that the user last asked to see. */
  wanted: Problem | undefined;
  onText(text: string): void;
}

/** Gives the ref for the element that holds the editor. */
export function useEditor(label: string, { text, problems, wanted, onText }: Content) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const listener = useRef(onText);
  listener.current = onText;
  useLayoutEffect(() => {
    editor.current = host.current && new Editor(host.current, label, (typed) => listener.current(typed));
    return () => editor.current?.destroy();
  }, [label]);
  useLayoutEffect(() => editor.current?.show(text), [text]);
  useLayoutEffect(() => editor.current?.mark(problems), [problems]);
  useLayoutEffect(() => wanted && editor.current?.goTo(wanted), [wanted]);
  return host;
}
