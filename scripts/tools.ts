// Where the scripts of our tools are. On Windows the commands in node_modules/.bin are batch files,
// which need a shell, and a shell splits arguments at spaces. Node can run the scripts themselves.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE_OF = {
  astro: 'astro',
  oxlint: 'oxlint',
  playwright: '@playwright/test',
  prettier: 'prettier',
  tsc: 'typescript',
  typedoc: 'typedoc',
  vitest: 'vitest',
};

export type Tool = keyof typeof PACKAGE_OF;

export function scriptOf(tool: Tool): string {
  const folder = fileURLToPath(new URL(`../node_modules/${PACKAGE_OF[tool]}`, import.meta.url));
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[tool]);
}
