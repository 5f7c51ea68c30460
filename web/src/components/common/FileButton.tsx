import type { PickedFile } from "../../data/model";
import { pickedFiles } from "../../page/picking";

interface Props {
  label: string;
  primary?: boolean;
  /** Picks a folder, with all that is under it. */
  folder?: boolean;
  onFiles(files: PickedFile[]): void;
}

export function FileButton({ label, primary = false, folder = false, onFiles }: Props) {
  const take = (input: HTMLInputElement) => {
    onFiles(pickedFiles(input.files ?? []));
    input.value = ""; // So that the same file can be picked again.
  };
  return (
    <label class={primary ? "button primary" : "button"}>
      {label}
      <input
        type="file"
        class="off-screen"
        multiple
        {...{ webkitdirectory: folder }}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
