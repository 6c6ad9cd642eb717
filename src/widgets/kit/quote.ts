import { readFileSync } from 'node:fs';

export interface Region {
  /** The numbers, from 1, of the lines of its two markers. */
  opens: number;
  closes: number;
  /** The lines between them, without their common indent. */
  text: string;
}

/** What lies between `// #region name` and its `// #endregion`. */
export function findRegion(source: string, name: string): Region | undefined {
  const lines = source.split(/\r?\n/);
  const start = lines.findIndex((line) => line.trim() === `// #region ${name}`);
  if (start < 0) return undefined;

  const indent = lines[start].indexOf('//');
  const kept: string[] = [];
  let depth = 1;
  for (let at = start + 1; at < lines.length; at++) {
    if (/^\s*\/\/ #region\b/.test(lines[at])) depth++;
    else if (/^\s*\/\/ #endregion\b/.test(lines[at])) depth--;
    else kept.push(lines[at].slice(indent));
    if (depth === 0) return { opens: start + 1, closes: at + 1, text: kept.join('\n').trim() };
  }
  return undefined;
}

/** The path of a file that is named from src/lib or, after `~/` as in an import, from src. */
export const pathOf = (file: string) =>
  file.startsWith('~/') ? `src/${file.slice(2)}` : `src/lib/${file}`;

/** The page that shows the whole of a quoted file. */
export const sourcePageOf = (path: string) => `source/${path.replace(/^src\/|\.ts$/g, '')}/`;

export function readRegion(path: string, name: string): Region {
  const region = findRegion(readFileSync(path, 'utf8'), name);
  if (!region?.text) throw new Error(`${path} has no complete region named "${name}".`);
  return region;
}

/** Code for a lesson, read while the site is built. */
export const quote = (file: string, region: string) => readRegion(pathOf(file), region).text;
