import type { ExpressionName } from "playproof";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { visible } from "../../page/format";
import { complete, splitAt } from "./completion";

interface Props {
  value: string;
  names: ExpressionName[];
  placeholder: string;
  isInvalid: boolean;
  /** Of the mistake in `value`, if it has a place. */
  column: number | undefined;
  describedBy: string;
  onChange(value: string): void;
}

/** One line that offers names, as a combobox does, and underlines a mistake. */
export function ExpressionInput({ value, names, placeholder, isInvalid, column, describedBy, onChange }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const marks = useRef<HTMLDivElement>(null);
  // The names may come after the key that asked for them.
  const [asked, setAsked] = useState<{ text: string; caret: number; always: boolean }>();
  const completion = asked && complete(asked.text, asked.caret, names, asked.always);
  const [active, setActive] = useState(0);
  const offers = completion?.offers ?? [];

  const offer = ({ value: text, selectionStart }: HTMLInputElement, always: boolean) => {
    setAsked({ text, caret: selectionStart ?? text.length, always });
    setActive(0);
  };
  const close = () => setAsked(undefined);
  const accept = (index: number) => {
    const [field, chosen] = [input.current, offers[index]];
    if (!field || !completion || !chosen) return;
    field.setRangeText(chosen.text, completion.from, completion.to, "end");
    close();
    onChange(field.value);
  };
  const followScroll = () => marks.current?.scrollTo(input.current?.scrollLeft ?? 0, 0);
  useLayoutEffect(followScroll);
  useLayoutEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, active]);

  const onKeyDown = (event: KeyboardEvent) => {
    const isOpen = offers.length > 0;
    if (event.isComposing) return;
    if (event.key === "ArrowDown" && !isOpen && input.current) offer(input.current, true);
    else if (event.key === "ArrowDown") setActive((active + 1) % offers.length);
    else if (event.key === "ArrowUp" && isOpen) setActive((active || offers.length) - 1);
    else if ((event.key === "Enter" || event.key === "Tab") && isOpen) accept(active);
    else if (event.key === "Escape" && isOpen) close();
    else {
      if (/^(Enter|ArrowLeft|ArrowRight|Home|End)$/.test(event.key)) close();
      return;
    }
    event.preventDefault();
  };

  const [before, word] = column === undefined ? [] : splitAt(value, column);
  return (
    <div class="expression">
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label="Expression"
        aria-autocomplete="list"
        aria-expanded={offers.length > 0}
        aria-controls={id}
        aria-activedescendant={offers[active] && `${id}-${active}`}
        aria-invalid={isInvalid}
        aria-describedby={describedBy}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        onInput={({ currentTarget }) => {
          offer(currentTarget, false);
          onChange(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onScroll={followScroll}
        onClick={close}
        onBlur={close}
      />
      {word && (
        <div ref={marks} class="marks" aria-hidden="true">
          {before}
          <mark>{word}</mark>
          {value.slice(`${before}${word}`.length)}
        </div>
      )}
      <div id={id} class="offers" role="listbox" aria-label="Completions" tabIndex={-1} hidden={offers.length === 0}>
        {offers.map(({ text, note }, index) => (
          <div
            key={text}
            id={`${id}-${index}`}
            class="one-line"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault(); // The field keeps the focus.
              accept(index);
            }}
          >
            <code>{visible(text)}</code> <span class="faint">{visible(note)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
