import { useLayoutEffect, useState } from "preact/hooks";
import { visible } from "../../page/format";
import { Choice } from "../parts/Choice";
import { choose } from "../shell/place";

/** The server's expressions in words. */
const labelOf = (field: string) =>
  field
    .replace(/^report\./, "")
    .replace(/^(.+) \| length$/, "$1: how many")
    .replace(/^(.+) \| map\(attribute='(\w+)'\) \| (\w+)$/, "$1: $3 of $2");

/** The length of a list seldom moves. */
export const firstField = (fields: string[]): string =>
  fields.find((each) => !each.endsWith("| length")) ?? fields[0] ?? "";

/** One of the numbers that the server found in the host's report, or any expression. */
export function FieldChoice({ field, fields }: { field: string; fields: string[] }) {
  const [text, setText] = useState(field);
  useLayoutEffect(() => setText(field), [field]);
  const submit = (event: Event) => {
    event.preventDefault();
    choose({ field: text.trim() });
  };
  if (!field) return <p class="faint">These runs have no report with a number in it.</p>;
  return (
    <form class="row field" onSubmit={submit}>
      <Choice
        label="Field"
        value={field}
        options={fields.map((each) => [each, visible(labelOf(each))])}
        onChoose={(chosen) => choose({ field: chosen })}
      />
      <input
        class="grow"
        aria-label="Expression"
        placeholder="An expression, as in playproof query"
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">Draw</button>
    </form>
  );
}
