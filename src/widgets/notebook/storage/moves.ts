// A later release may move a cell to another lesson. The reader's work on it follows, by its name.

import {
  LESSONS,
  lessonDocument,
  NOTEBOOKS,
  type Notebook,
  type SavedCell,
  type SavedCells,
} from './documents.ts';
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

/** What is left of a lesson that has gone from the course. */
function asNotebook(page: string, cells: SavedCell[]): Notebook {
  return {
    title: `From the lesson ${page}`,
    cells: cells.flatMap(({ id, kind = 'code', source }) => (source ? { id, kind, source } : [])),
  };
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
    const isGone = !Object.hasOwn(outline, page);
    if (byPage.size === 0 && !isGone) continue;
    for (const [home, cells] of byPage) {
      work.merge({ key: LESSONS + home, after: lessonDocument(cells) });
    }
    const notebook = isGone ? asNotebook(page, staying) : undefined;
    if (notebook?.cells.length) work.merge({ key: NOTEBOOKS + page, after: notebook });
    work.write(key, isGone ? undefined : lessonDocument(staying));
  }
}
