import { readFileSync } from 'node:fs';

/** The lines between `// #region name` and its `// #endregion`, without their common indent. */
export function extractRegion(source: string, name: string): string | undefined {
  const lines = source.split(/\r?\n/);
  const start = lines.findIndex((line) => line.trim() === `// #region ${name}`);
  if (start < 0) return undefined;

  const indent = lines[start].indexOf('//');
  const kept: string[] = [];
  let depth = 1;
  for (const line of lines.slice(start + 1)) {
    if (/^\s*\/\/ #region\b/.test(line)) depth++;
    else if (/^\s*\/\/ #endregion\b/.test(line)) depth--;
    else kept.push(line.slice(indent));
    if (depth === 0) return kept.join('\n').trim();
  }
  return undefined;
}

/** Library code for a lesson, read while the site is built. `file` is relative to src/lib. */
export function quote(file: string, region: string): string {
  const code = extractRegion(readFileSync(`src/lib/${file}`, 'utf8'), region);
  if (!code) throw new Error(`src/lib/${file} has no complete region named "${region}".`);
  return code;
}
