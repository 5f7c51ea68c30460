interface Props {
  label: string;
  value: string;
  /** Values, each with its text. */
  options: [string, string][];
  onChoose(value: string): void;
}

/** A value that an address brought is on offer too. */
export function Choice({ label, value, options, onChoose }: Props) {
  const all = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {all.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}
