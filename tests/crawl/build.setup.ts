// Runs once before the crawl, whose files all read this build.

import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { scriptOf } from '../../scripts/tools.ts';
import { builtPages } from '../support/built-pages.ts';
import { BASE, FOLDER } from './host.ts';

test('the site builds for a base path, with the same pages', () => {
  test.setTimeout(900_000);
  execFileSync(process.execPath, [scriptOf('astro'), 'build', '--force', '--outDir', FOLDER], {
    env: { ...process.env, BASE_PATH: BASE },
  });
  const paths = (pages) => pages.map(({ path }) => path);
  expect(paths(builtPages(FOLDER))).toEqual(paths(builtPages()));
});
