import { saveFile } from '../files/save-file.ts';
import type { Services } from './session.ts';
import { NOTEBOOKS } from './storage/documents.ts';
import { writeWorkFiles } from './storage/work-file.ts';

export async function downloadWork({ work, backup, notices }: Services): Promise<void> {
  const isWhole = await work.load(NOTEBOOKS);
  const day = new Date().toISOString().slice(0, 10);
  const files = writeWorkFiles(work);
  files.forEach((text, at) => {
    const part = files.length > 1 ? `-part-${at + 1}-of-${files.length}` : '';
    saveFile(`halfspace-work-${day}${part}.json`, text, 'application/json');
  });
  const text = 'Your saved notebooks could not be read, so the file has only what this page holds.';
  notices.set('download', isWhole ? undefined : { text, isProblem: true });
  if (isWhole) backup.note('downloaded');
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const dateWords = (time: number) => DATE.format(time);

export const downloadedWords = (time: number | undefined) =>
  time === undefined ? 'You have never downloaded it.' : `Last downloaded ${dateWords(time)}.`;
