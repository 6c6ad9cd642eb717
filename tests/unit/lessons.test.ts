// The shape that every lesson keeps to.

import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chapters } from '~/site/chapters.ts';

const LIVE =
  /```ts cell=.*?\n```|<Figure [^>]*\/>|<Figure .*?<\/Figure>|<Exercise .*?<\/Exercise>/gs;

function wordsIn(mdx) {
  const prose = mdx.replace(/```.*?```|\$\$.*?\$\$|<[^>]+>/gs, '');
  return prose.split(/\s+/).filter((word) => /\w/.test(word)).length;
}

const lessons = chapters.flatMap(({ folder }) => globSync(`src/content/docs/${folder}/*.mdx`));

describe.each(lessons)('%s', (path) => {
  const body = readFileSync(path, 'utf8').replace(/^---.*?---\s+(import .*?;\s+)*/s, '');

  test('has three figures or more, a cell and an exercise', () => {
    expect(body.match(/<Figure /g).length).toBeGreaterThanOrEqual(3);
    expect(body).toMatch(/```ts cell=/);
    expect(body).toMatch(/<Exercise /);
  });

  test('has 800 to 1,600 words', () => {
    expect(wordsIn(body)).toBeGreaterThanOrEqual(800);
    expect(wordsIn(body)).toBeLessThanOrEqual(1600);
  });

  test('never lets 300 words pass without something to try', () => {
    expect(body.split(LIVE).filter((stretch) => wordsIn(stretch) >= 300)).toEqual([]);
  });
});
