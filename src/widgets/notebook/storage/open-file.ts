// Works out what a file that the reader chose is, and reads it.

import { decodeText } from 'halfspace/compiler';
import { HalfspaceError } from 'halfspace/math';
import { MAX_FILE_BYTES } from '../../files/chosen.ts';
import { readIpynb } from '../ipynb/read.ts';
import type { Documents, Notebook } from './documents.ts';
import { isObject } from './validate.ts';
import { FILE_LIMITS, readWorkFile, requireShallow, WORK_FORMAT } from './work-file.ts';

const MAX_NOTEBOOK_BYTES = 20 * 2 ** 20;
/** Enough of a file to see how it starts. */
const OPENING_BYTES = 4096;

type Opened =
  | { kind: 'notebook'; notebook: Notebook }
  | { kind: 'work'; documents: Documents }
  /** Anything else is for cells to read. */
  | { kind: 'data' };

function parse(text: string): Record<string, unknown> {
  if (!text.trim()) throw new HalfspaceError('truncated', 'It is empty.');
  if (/^\s*</.test(text)) {
    const advice = 'It is a web page, not a notebook. Download the raw file instead.';
    throw new HalfspaceError('wrong-format', advice);
  }
  if (text.includes('\0')) {
    throw new HalfspaceError('wrong-format', 'It is not UTF-8 text. Save it again as UTF-8.');
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const detail = (error as Error).message;
    throw new HalfspaceError('corrupt', `It is damaged or cut short: not valid JSON (${detail}).`);
  }
  if (isObject(json)) return json;
  throw new HalfspaceError('wrong-format', 'It is JSON, but not a notebook.');
}

function requireSize({ size }: File, limit: number, what: string): void {
  if (size <= limit) return;
  const [actual, allowed] = [size, limit].map((bytes) => Math.ceil(bytes / 2 ** 20));
  const reason = `It is ${actual} MB, and ${what} may be at most ${allowed} MB.`;
  throw new HalfspaceError('limit-exceeded', reason);
}

/**
 * @param warnings - Gains what is wrong with a file that opens all the same.
 * @throws A `HalfspaceError` whose message says what is wrong with "it".
 */
export async function openFile(file: File, warnings: string[] = []): Promise<Opened> {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  if (file.size === 0) throw new HalfspaceError('truncated', 'It is empty.');
  // Browsers and mail programs add .json or .txt to names, so the content is asked as well.
  const opening = decodeText(await bytesOf(file.slice(0, OPENING_BYTES)));
  const signs = new RegExp(
    `(^|\n)\\s*\\{[^]*"(cell_type|nbformat|${WORK_FORMAT}|(cell|exercise|lesson|notebook|plan)/.*)"`,
  );
  if (!/\.ipynb\b|^halfspace-work/i.test(file.name) && !signs.test(opening)) {
    requireSize(file, MAX_FILE_BYTES, 'a file');
    return { kind: 'data' };
  }
  const isNotebook = /\.ipynb\b/i.test(file.name) && !opening.includes(WORK_FORMAT);
  if (isNotebook) requireSize(file, MAX_NOTEBOOK_BYTES, 'a notebook');
  requireSize(file, FILE_LIMITS.bytes, 'a file');
  const json = parse(decodeText(await bytesOf(file), warnings));
  if (json.format === WORK_FORMAT) return { kind: 'work', documents: readWorkFile(json) };
  requireSize(file, MAX_NOTEBOOK_BYTES, 'a notebook');
  const notebook = readIpynb(json, file.name.replace(/\.ipynb.*/i, ''));
  requireShallow(notebook);
  return { kind: 'notebook', notebook };
}
