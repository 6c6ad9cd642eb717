// The bytes of notebooks' files as documents, which only a work file holds.

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { FILES, type Documents, type FileBytes, type SavedFile } from './documents.ts';
import type { FileStore } from './file-store.ts';
import { filesOfNotebooks } from './files.ts';
import type { Work } from './work.ts';

/** Base64 is a third longer, and must leave room in a work file. */
export const MOST_PACKED_BYTES = 128 * 2 ** 20;

export async function packFiles(work: Work, store: FileStore, most = MOST_PACKED_BYTES) {
  const documents: Documents = new Map();
  const tooLarge: [SavedFile, Blob][] = [];
  const missing: SavedFile[] = [];
  for (const file of filesOfNotebooks(work)) {
    const blob = await store.get(file.id);
    if (blob && blob.size > most) {
      tooLarge.push([file, blob]);
      continue;
    }
    const bytes = await blob?.arrayBuffer().catch(() => undefined);
    if (!bytes) missing.push(file);
    else documents.set(FILES + file.id, { base64: toBase64(new Uint8Array(bytes)) });
  }
  return { documents, tooLarge, missing };
}

/** Stores the files among a work file's documents. Gives whether the browser took them all. */
export async function unpackFiles(documents: Documents, store: FileStore): Promise<boolean> {
  let isStored = true;
  for (const [key, document] of documents) {
    if (!key.startsWith(FILES)) continue;
    const bytes = new Blob([fromBase64((document as FileBytes).base64)]);
    if (!(await store.add(key.slice(FILES.length), bytes))) isStored = false;
  }
  return isStored;
}
