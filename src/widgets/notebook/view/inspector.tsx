import { useState } from 'preact/hooks';
import type { Inspected } from '../output/inspect.ts';
import type { Output } from '../output/output.ts';

/** A value on one line, which unfolds if there is more to it. */
export function Inspector({ value, name }: { value: Inspected; name?: string }) {
  const [open, setOpen] = useState(false);
  const line = (
    <>
      {name !== undefined && <span class="nb-key">{name}: </span>}
      <span class={`nb-${value.tone}`}>{value.text}</span>
    </>
  );
  if (!value.children) return <div class="nb-value">{line}</div>;
  return (
    <details class="nb-value" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{line}</summary>
      {open && value.children.map(([key, child]) => <Inspector name={key} value={child} />)}
      {open && !!value.omitted && <div class="nb-value nb-key">and {value.omitted} more</div>}
    </details>
  );
}

export function Table({ columns, rows, total }: Extract<Output, { kind: 'table' }>) {
  const alignment = columns.map((_, at) =>
    rows.some((row) => row[at].tone === 'number') ? 'nb-numeric' : undefined,
  );
  return (
    <div class="nb-table" tabindex={0} role="group" aria-label={`A table of ${total} rows`}>
      <table>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th scope="col" class={alignment[at]}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map(({ text }, at) => (
                <td class={alignment[at]}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {total > rows.length && (
        <p class="nb-note">
          The first {rows.length} of {total} rows.
        </p>
      )}
    </div>
  );
}
