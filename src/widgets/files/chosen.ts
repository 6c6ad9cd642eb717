// A file that the reader picked or dropped. It is read here in the page, and sent nowhere.

import { recogniseFile, type FileKind } from './kinds.ts';

/** The library's own limit, checked here so that a huge file is not read into memory first. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

export async function bytesOf(file: File): Promise<Uint8Array> {
  const { name, size } = file;
  if (size > MAX_FILE_BYTES) {
    const [actual, allowed] = [size, MAX_FILE_BYTES].map((bytes) => Math.ceil(bytes / 2 ** 20));
    throw new Error(`${name} is ${actual} MB. The limit is ${allowed} MB.`);
  }
  const buffer = await file.arrayBuffer().catch((cause) => {
    const advice = 'If it is a folder, choose the files inside it.';
    throw new Error(`${name} could not be read. ${advice}`, { cause });
  });
  return new Uint8Array(buffer);
}

/** Throws if the site opens such a file somewhere else, with a message that says where. */
export async function requireKind(file: File, wanted: FileKind): Promise<void> {
  const known = await recogniseFile(file);
  if (known && known.kind !== wanted) throw new Error(`${file.name}: ${known.advice}`);
}
