import type { Diagnostic } from "playproof";
import type { NamedSchema } from "../../data/model";
import { visible } from "../../page/format";
import { Card } from "../common/Card";
import { Diagnostics } from "../common/Diagnostics";
import { FileButton } from "../common/FileButton";

interface Props {
  title: string;
  text: string;
  schemas: NamedSchema[];
  problems: Diagnostic[];
  onText(text: string): void;
}

export function Revision({ title, text, schemas, problems, onText }: Props) {
  const chosen = schemas.findIndex((schema) => schema.text === text);
  return (
    <Card title={title} note="Choose, open or edit">
      <div class="row">
        <select
          class="grow"
          aria-label={`${title} source`}
          value={chosen}
          onChange={({ currentTarget }) => onText(schemas[Number(currentTarget.value)]?.text ?? text)}
        >
          {chosen < 0 && <option value={-1}>Your text</option>}
          {schemas.map(({ name, builtIn }, index) => (
            <option key={index} value={index}>
              {visible(name)}
              {builtIn && " (built in)"}
            </option>
          ))}
        </select>
        <FileButton
          label={`Open ${title.toLowerCase()}…`}
          multiple={false}
          onFiles={([file]) => file?.text().then(onText)}
        />
      </div>
      <textarea
        aria-label={`${title} text`}
        rows={16}
        wrap="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
      />
      {problems.length > 0 && (
        <div class="notice bad" role="alert">
          <Diagnostics items={problems} />
        </div>
      )}
    </Card>
  );
}
