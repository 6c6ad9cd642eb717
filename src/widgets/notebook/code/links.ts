// Which cell does a name come from, and in what order must cells run?

interface Named {
  id: string;
  declares: readonly string[];
  uses: readonly string[];
}

/** For each cell, the cell that supplies each of the names that it uses. */
export type Links = Map<string, Map<string, string>>;

/**
 * A name means its nearest declaration above, as it would if the page ran from top to bottom, so
 * two cells may declare or import the same one. With none above, it means the first below.
 */
export function linkCells(cells: readonly Named[]): Links {
  const supplier = new Map<string, string>();
  for (const { id, declares } of cells.toReversed()) {
    for (const name of declares) supplier.set(name, id);
  }
  const links: Links = new Map();
  for (const { id, declares, uses } of cells) {
    const supplied = uses.filter((name) => supplier.has(name));
    links.set(id, new Map(supplied.map((name) => [name, supplier.get(name)!])));
    for (const name of declares) supplier.set(name, id);
  }
  return links;
}

/** The given cells and all that they stand on: in the given order, but each after its suppliers. */
export function runOrder(links: Links, ids: Iterable<string> = links.keys()): string[] {
  const seen = new Set<string>();
  const order: string[] = [];
  const visit = (id: string) => {
    if (seen.has(id)) return;
    seen.add(id);
    for (const supplier of links.get(id)?.values() ?? []) visit(supplier);
    order.push(id);
  };
  for (const id of ids) visit(id);
  return order;
}
