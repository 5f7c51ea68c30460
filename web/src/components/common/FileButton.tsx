interface Props {
  label: string;
  primary?: boolean;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, primary = false, multiple = true, onFiles }: Props) {
  const take = (input: HTMLInputElement) => {
    onFiles([...(input.files ?? [])]);
    input.value = ""; // So that the same file can be picked again.
  };
  return (
    <label class={primary ? "button primary" : "button"}>
      {label}
      <input type="file" class="off-screen" multiple={multiple} onChange={({ currentTarget }) => take(currentTarget)} />
    </label>
  );
}
