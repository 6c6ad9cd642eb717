import { useRef } from 'preact/hooks';
import { saveFile } from '../../files/save-file.ts';
import type { Shelf } from '../shelf.ts';
import type { SavedFile } from '../storage/documents.ts';
import { readersFiles } from '../storage/file-store.ts';
import { Action, Icon } from './controls.tsx';

function sizeWords(bytes: number): string {
  if (bytes < 1024) return bytes === 1 ? '1 byte' : `${bytes} bytes`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

async function download({ id, name }: SavedFile): Promise<void> {
  const bytes = await readersFiles.get(id);
  if (bytes) saveFile(name, bytes, 'application/octet-stream');
}

/** The files that the open notebook's cells can read. */
export function Files({ shelf, files }: { shelf: Shelf; files: SavedFile[] }) {
  const list = useRef<HTMLUListElement>(null);
  function remove(id: string): void {
    // The button is about to go, and the focus with it.
    const next = files.length > 1 ? list.current : document.querySelector('.nb-naming input');
    (next as HTMLElement).focus({ preventScroll: true });
    shelf.removeFile(id);
  }
  return (
    <ul class="nb-files" aria-label="Files of this notebook" tabindex={-1} ref={list}>
      {files.map((file) => {
        const { id, name, size } = file;
        const isMissing = shelf.files.missing.has(id);
        const fault = isMissing
          ? 'not in this browser: open it again'
          : readersFiles.isUnstored(id) && 'not stored';
        return (
          <li key={id}>
            <Icon name="file" />
            <span>
              {name} <small data-fault={fault || undefined}>{fault || sizeWords(size)}</small>
            </span>
            {!isMissing && (
              <Action
                once
                icon="download"
                label={`Download ${name}`}
                onClick={() => void download(file)}
              />
            )}
            <Action once icon="cross" label={`Remove ${name}`} onClick={() => remove(id)} />
          </li>
        );
      })}
    </ul>
  );
}
