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
