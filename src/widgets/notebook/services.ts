import { Notices } from './notices.ts';
import { downloadWork } from './save-file.ts';
import type { Services } from './session.ts';
import { readersWork, type StorageProblem } from './storage/work.ts';

const STORAGE_NOTICES: Record<StorageProblem, string> = {
  blocked: 'This browser blocks storage, so your changes will be lost when you leave the page.',
  full: 'This browser’s storage is full, so your latest changes will be lost when you leave the page.',
  unreadable:
    'Some saved work is damaged, or is from a newer Halfspace. It is not shown, and has not been erased.',
};

export function pageServices(createWorker: Services['createWorker']): Services {
  const work = readersWork();
  const notices = new Notices();
  let told: StorageProblem | undefined;
  function tell(): void {
    const { problem } = work;
    if (problem === told) return;
    told = problem;
    const action = { label: 'Download all my work', run: () => downloadWork(work) };
    notices.set('storage', problem && { text: STORAGE_NOTICES[problem], isProblem: true, action });
  }
  work.subscribe(tell);
  // By then the page has read its records.
  queueMicrotask(tell);
  return { work, notices, createWorker };
}
