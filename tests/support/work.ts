// A small lesson, and ways to look at what a reader has done to it.

import { readFileSync } from 'node:fs';
import { Sheet } from '~/widgets/notebook/sheet.ts';
import { recentlyDeleted } from '~/widgets/notebook/storage/deleted.ts';
import { openFile } from '~/widgets/notebook/storage/open-file.ts';
import { importWork, writeWorkFiles } from '~/widgets/notebook/storage/work-file.ts';

export const ORIGINALS = [
  { id: 'one', source: 'const a = 1;' },
  { id: 'two', source: 'a;' },
];

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
export const lessonOf = (work, originals = ORIGINALS) => new Sheet(work, 'start/sample', originals);
export const notebookOf = (work, id = 'scratch') => new Sheet(work, `notebook/${id}`, []);
export const texts = (sheet) => sheet.visible.map(({ text }) => text);

/** The texts of each notebook, by its title. */
export const notebooks = (work) =>
  Object.fromEntries(
    work
      .entries('notebook/')
      .map(([, { title, cells }]) => [title, cells.map(({ source }) => source)]),
  );

/** Each item of Recently deleted as how it got there, and its texts. */
export const deletedTexts = (work) =>
  recentlyDeleted(work)
    .map(([, { how, document }]) => [
      how,
      ...(document.cells ?? [document]).flatMap(({ source }) => source ?? []),
    ])
    .toSorted();

export const download = (work) => writeWorkFiles(work)[0];
export const openWork = (text) => openFile(new File([text], 'backup.json'));
export const importText = async (work, text) => importWork(work, (await openWork(text)).documents);
