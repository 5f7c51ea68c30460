import type { Entry, SchemaDocument } from "playproof";
import { isRecord, member } from "../../data/values";
import { visible } from "../../page/format";
import { Badge } from "./Badge";
import { More } from "./More";
import { Value } from "./Value";

const MAX_TABLE_KEYS = 64;

interface Props<T> {
  value: T;
  name: string;
  schema: SchemaDocument | undefined;
}

function Fields({ value, schema }: Props<Record<string, unknown>>) {
  return (
    <More items={Object.entries(value)} first={50}>
      {(shown) => (
        <dl class="fields">
          {shown.map(([key, field]) => {
            const declared = member(schema?.properties, key);
            const isWide = isRecord(field) || (Array.isArray(field) && field.length > 0);
            return (
              <div key={key} class={isWide ? "wide" : undefined}>
                <dt>
                  {visible(key)}
                  {declared?.description && <small>{declared.description}</small>}
                </dt>
                <dd>
                  <Data value={field} name={key} schema={declared} />
                </dd>
              </div>
            );
          })}
        </dl>
      )}
    </More>
  );
}

function Records({ value, name, schema, keys }: Props<Record<string, unknown>[]> & { keys: string[] }) {
  return (
    <More items={value} first={25}>
      {(shown) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        <section class="scroll-x" aria-label={visible(name)} tabIndex={0}>
          <table class="plain">
            <thead>
              <tr>
                {keys.map((key) => (
                  <th key={key} title={member(schema?.properties, key)?.description}>
                    {visible(key)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((record, index) => (
                <tr key={index}>
                  {keys.map((key) => (
                    <td key={key}>
                      <Data value={member(record, key)} name={key} schema={member(schema?.properties, key)} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </More>
  );
}

function List({ value, name, schema }: Props<unknown[]>) {
  if (value.length === 0) return <span>none</span>;
  if (value.every(isRecord)) {
    const keys = [...new Set(value.flatMap(Object.keys))];
    if (keys.length <= MAX_TABLE_KEYS) return <Records value={value} name={name} schema={schema?.items} keys={keys} />;
  }
  return (
    <More items={value} first={25}>
      {(shown) => (
        <ul class="items">
          {shown.map((item, index) => (
            <li key={index}>
              <Data value={item} name={name} schema={schema?.items} />
            </li>
          ))}
        </ul>
      )}
    </More>
  );
}

function Data({ value, ...place }: Props<unknown>) {
  if (Array.isArray(value)) return <List value={value} {...place} />;
  if (isRecord(value) && Object.keys(value).length > 0) return <Fields value={value} {...place} />;
  if (typeof value === "string" && value.includes("\n"))
    return <span class="lines">{value.split(/\r?\n/).map(visible).join("\n")}</span>;
  return <Value value={value} name={place.name} />;
}

/** A whole report or, when it is not available, its status and reason. */
export function ReportView({ entry, schema }: { entry: Entry; schema: SchemaDocument | undefined }) {
  if (entry.status === "available") return <Data value={entry.data} name="data" schema={schema} />;
  return (
    <p>
      <Badge state={entry.status} /> {visible(entry.error.message)}
    </p>
  );
}
