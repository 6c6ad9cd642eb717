/** The whole numbers from 0 up to, but not including, `count`. */
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The list without the item if it was there, and with it if it was not. */
export const toggled = <Item>(list: Item[], item: Item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** The first and last of each unbroken run of items that pass a test. */
export function runsOf<Item>(items: Item[], passes: (item: Item) => boolean): [Item, Item][] {
  const runs: [Item, Item][] = [];
  items.forEach((item, index) => {
    if (!passes(item)) return;
    if (index > 0 && passes(items[index - 1])) runs.at(-1)![1] = item;
    else runs.push([item, item]);
  });
  return runs;
}
