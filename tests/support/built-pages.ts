import { globSync, readFileSync } from 'node:fs';

/** Every page of a built site, by its path from the base, with the figures on it. */
export function builtPages(folder = 'build') {
  return globSync('**/index.html', { cwd: folder })
    .sort()
    .map((file) => {
      const html = readFileSync(`${folder}/${file}`, 'utf8');
      const figures = [...html.matchAll(/<figure [^>]*?data-figure="([^"]+)"/g)].map(
        ([, id]) => id,
      );
      return { path: file.replaceAll('\\', '/').replace(/index\.html$/, ''), html, figures };
    });
}

/** The source pages are all of one template, so two stand for them: the shortest and the longest. */
export function crawledPages() {
  const pages = builtPages();
  const sources = pages
    .filter(({ path }) => path.startsWith('source/'))
    .toSorted((a, b) => a.html.length - b.html.length);
  return pages.filter((page) => !sources.slice(1, -1).includes(page));
}
