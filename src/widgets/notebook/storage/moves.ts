// A later release may move a cell to another lesson. The reader's work on it follows, by its name.

import {
  lessonDocument,
  LESSONS,
  LOCAL,
  NOTEBOOKS,
  type Notebook,
  type SavedCell,
  type SavedCells,
} from './documents.ts';
import { isSame } from './merge.ts';
import type { Work } from './work.ts';

/** The course's lessons, by page. */
export type Outline = Record<
  string,
  {
    title: string;
    /** The names of its cells. */
    cells: string[];
    /** The titles of its exercises, by id. */
    exercises: Record<string, string>;
  }
>;

const chapterOf = (page: string) => page.split('/')[0];

/** The lesson that now has the cell which `page` had under this name, if that is plain. */
export function lessonOfCell(outline: Outline, page: string, name: string): string | undefined {
  const pages = Object.keys(outline).filter((each) => outline[each].cells.includes(name));
  if (pages.includes(page)) return page;
  const inChapter = pages.filter((each) => chapterOf(each) === chapterOf(page));
  return [inChapter, pages].find((some) => some.length === 1)?.[0];
}

/**
 * Shows what is left of a lesson that the course does not have. It is a copy, because this page may
 * be the older one, and the lesson new.
 */
function copyToNotebook(work: Work, page: string, saved: SavedCell[]): void {
  const cells = saved.flatMap(({ id, kind = 'code', source }) =>
    source ? { id, kind, source } : [],
  );
  const copy: Notebook = { title: `From the lesson ${page}`, cells };
  const lastCopy = `${LOCAL}copied/${page}`;
  const before = work.read(lastCopy);
  if (cells.length === 0 || isSame(before, copy)) return;
  work.merge({ key: NOTEBOOKS + page, before, after: copy });
  work.write(lastCopy, copy);
}

/** Takes each edit to the lesson that has its cell, with the reader's own cells that stand by it. */
export function followMoves(work: Work, outline: Outline): void {
  for (const [key] of work.entries(LESSONS)) {
    const page = key.slice(LESSONS.length);
    const homeOf = (name?: string) => name && lessonOfCell(outline, page, name);
    const byPage = new Map<string, SavedCell[]>();
    for (const cell of work.read<SavedCells>(key)?.cells ?? []) {
      const home = homeOf(cell.id) || homeOf(cell.slot) || page;
      const isParted = home !== page && homeOf(cell.slot) !== home;
      if (!byPage.has(home)) byPage.set(home, []);
      byPage.get(home)!.push(isParted ? { ...cell, slot: undefined } : cell);
    }

    const staying = byPage.get(page) ?? [];
    byPage.delete(page);
    for (const [home, cells] of byPage) {
      work.merge({ key: LESSONS + home, after: lessonDocument(cells) });
    }
    if (byPage.size > 0) work.write(key, lessonDocument(staying));
    if (!Object.hasOwn(outline, page)) copyToNotebook(work, page, staying);
  }
}
