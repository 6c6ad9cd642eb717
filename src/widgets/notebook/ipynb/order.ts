// Here a cell may use a name from below it, and Jupyter runs from top to bottom. So a file may have
// its cells in another order than the reader's.

import { tryCompile } from '../code/compile.ts';
import { linkCells, runOrder } from '../code/links.ts';

/**
 * The places of these sources, with each that is needed from above moved to before the first that
 * needs it. If it declares a name again, the cells that have to do with the earlier one go first.
 */
export function topToBottom(sources: string[]): number[] {
  const cells = sources.map((source, index) => ({ id: String(index), ...tryCompile(source) }));
  const links = linkCells(cells);
  const order = new Set<string>();
  const waiting = new Set<string>();
  function visit(id: string): void {
    if (order.has(id) || waiting.has(id)) return;
    waiting.add(id);
    for (const supplier of links.get(id)!.values()) visit(supplier);
    const { declares, imports } = cells[Number(id)];
    const imported = imports.flatMap(({ names }) => names.map(({ local }) => local));
    const isOwn = (name: string) => declares.includes(name) && !imported.includes(name);
    for (const above of cells.slice(0, Number(id))) {
      if (order.has(above.id) || ![...above.declares, ...above.uses].some(isOwn)) continue;
      if (!runOrder(links, [above.id]).some((each) => waiting.has(each))) visit(above.id);
    }
    waiting.delete(id);
    order.add(id);
  }
  for (const { id } of cells) visit(id);
  return [...order].map(Number);
}
