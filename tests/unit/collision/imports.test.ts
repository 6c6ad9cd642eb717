import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('halfspace/collision imports nothing but math', () => {
  const folder = new URL('../../../src/lib/collision/', import.meta.url);
  const sources = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const imported = sources.flatMap((source) => [...source.matchAll(/^[^*\n]*from '([^']+)';$/gm)]);
  const outside = imported.map(([, path]) => path).filter((path) => !path.startsWith('./'));
  expect(new Set(outside)).toEqual(new Set(['../math/index.ts']));
});
