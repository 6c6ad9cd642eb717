import { siteUrl } from '~/widgets/kit/url.ts';
import type { Notices } from './notices.ts';
import { restore } from './storage/deleted.ts';
import { DELETED } from './storage/documents.ts';
import type { Work } from './storage/work.ts';

export const DELETED_ANCHOR = 'recently-deleted';
export const DELETED_LINK = {
  label: 'Recently deleted',
  href: siteUrl(`notebook/#${DELETED_ANCHOR}`),
};

/** More would cover a phone's screen. The earlier items are still in the list. */
const MOST_NOTICES = 3;

/**
 * Says what has gone to Recently deleted, with a button to restore it. Each item has its own notice.
 *
 * @param onRestored - Is given the key of the document that holds it again.
 */
export function offerUndo(
  { work, notices }: { work: Work; notices: Notices },
  item: string,
  text: string,
  onRestored?: (key: string) => void,
): void {
  function run(): void {
    const key = restore(work, item);
    if (key) onRestored?.(key);
  }
  notices.set(item, { text, action: { label: 'Undo', run }, link: DELETED_LINK });
  const offers = [...notices.byTopic.keys()].filter((topic) => topic.startsWith(DELETED));
  for (const topic of offers.slice(0, -MOST_NOTICES)) notices.set(topic);
}
