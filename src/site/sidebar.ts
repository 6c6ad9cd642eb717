import { existsSync, readdirSync } from 'node:fs';
import { chapters } from './chapters.ts';

/** Each folder of the library is an entry point, and has a page in the reference. */
export const entryPoints = readdirSync('src/lib').filter((name) =>
  existsSync(`src/lib/${name}/index.ts`),
);

const pagesIn = (directory: string) => [{ autogenerate: { directory } }];

export const sidebar = [
  ...chapters.map(({ title, folder }, number) => ({
    label: `${number}. ${title}`,
    items: pagesIn(folder),
  })),
  { label: 'Manual', collapsed: true, items: pagesIn('manual') },
  {
    label: 'Reference',
    collapsed: true,
    items: entryPoints.map((name) => ({ label: `halfspace/${name}`, link: `/api/${name}/` })),
  },
];
