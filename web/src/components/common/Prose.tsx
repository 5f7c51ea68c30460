import { visible } from "../../page/format";

/** A sentence of the library's, with what it puts between backticks set as code. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {visible(text)
        .split("`")
        .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}
