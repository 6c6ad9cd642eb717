import { downloadedWords, downloadWork } from './download-work.ts';
import { Notices } from './notices.ts';
import type { Services } from './session.ts';
import { Backup } from './storage/backup.ts';
import { DELETED } from './storage/documents.ts';
import { followMoves, type Outline } from './storage/moves.ts';
import { readersWork } from './storage/readers-work.ts';
import type { StorageProblem } from './storage/work.ts';

const STORAGE_NOTICES: Record<StorageProblem, string> = {
  blocked: 'This browser blocks storage, so your changes may be lost when you leave the page.',
  full: 'This browser’s storage is full, so your latest changes may be lost when you leave the page.',
  newer: 'A newer Halfspace has your work now. Reload this page to see it and to go on saving.',
  unreadable:
    'Some saved work is damaged, or is from a newer Halfspace. It is not shown, and has not been erased.',
};

function tellOfProblems(services: Services): void {
  const { work, notices } = services;
  const action = { label: 'Download all my work', run: () => void downloadWork(services) };
  let told: StorageProblem | undefined;
  function tell(): void {
    const { problem } = work;
    if (problem === told) return;
    told = problem;
    notices.set('storage', problem && { text: STORAGE_NOTICES[problem], isProblem: true, action });
  }
  work.status.subscribe(tell);
  tell();
}

/** For a page that does not show the state of the reader's copy all the time. */
export function remindToDownload(services: Services): void {
  const { work, backup, notices } = services;
  function remind(): void {
    // The notice of a problem has the same button.
    if (!backup.isDue || work.problem) return notices.set('backup');
    if (notices.byTopic.has('backup')) return;
    notices.set('backup', {
      text: `This browser may clear your work. ${downloadedWords(backup.downloaded)}`,
      action: { label: 'Download', run: () => void downloadWork(services) },
      onDismiss: () => backup.note('dismissed'),
    });
  }
  backup.subscribe(remind);
  work.status.subscribe(() => work.problem && remind());
}

/** @param prefixes - Of the documents that this page needs, besides those that every page does. */
export async function pageServices(
  createWorker: Services['createWorker'],
  outline: Outline,
  prefixes: string[] = [],
): Promise<Services> {
  const work = readersWork();
  await Promise.all([work.ready, work.load(...prefixes)]);
  followMoves(work, outline);
  const notices = new Notices();
  const services = { work, notices, backup: new Backup(work, navigator.storage), createWorker };
  // An Undo has nothing to do once its item has been restored or erased.
  work.subscribe((key) => key.startsWith(DELETED) && !work.read(key) && notices.set(key));
  tellOfProblems(services);
  return services;
}
