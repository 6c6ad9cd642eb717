// Our name is not published, so anyone may publish it. Nothing that we tell a reader to type may
// fetch it from a registry.

import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The name as a registry would take it: not a path, a tarball or a longer name. */
const NAME = String.raw`["']?halfspace(?![\w-])`;
const WORDS = String.raw`(?:[ \t]+[\w@./=*^:-]+)*?`;
const UNSAFE = [
  String.raw`\b(?:npx|npm\s+(?:exec|x))(?!\s+--no\s+--\s)(?:\s+-[\w-]*)*[\s=]+${NAME}`,
  String.raw`\b(?:bunx|pnpx|dlx)(?:\s+-[\w-]*)*\s+${NAME}`,
  String.raw`\b(?:npm|pnpm|yarn|bun|deno)\s+(?:global\s+)?(?:i|install|add)${WORDS}\s+${NAME}`,
  String.raw`(?:npm:|jsr:|esm\.sh/|esm\.run/|unpkg\.com/|jsdelivr\.net/npm/)${NAME}`,
];
const unsafeIn = (text) => text.match(new RegExp(UNSAFE.join('|'), 'g')) ?? [];

test.each([
  'npx halfspace serve',
  'run `npx\nhalfspace serve`',
  'npx -y halfspace@latest',
  'npx --package=halfspace halfspace',
  // Here npx keeps the flag for itself.
  'npx --no halfspace --version',
  'npm exec -- halfspace',
  'pnpm dlx halfspace',
  'npm install halfspace',
  'npm i -D three halfspace',
  "import { box } from 'npm:halfspace/collision'",
  'https://esm.sh/halfspace/math',
])('%j is found', (text) => {
  expect(unsafeIn(text)).toHaveLength(1);
});

test.each([
  'npx --no -- halfspace serve',
  'npm install ./halfspace-*.tgz three',
  'npm install git+file:///path/to/halfspace',
  "import { box } from 'halfspace/collision'",
])('%j is safe', (text) => {
  expect(unsafeIn(text)).toEqual([]);
});

test('no page, example, comment or message could fetch a package of our name', () => {
  const files = globSync([
    '{src,examples,scripts}/**/*.{md,mdx,ts,tsx,js,mjs,astro,html}',
    '{.,bench}/*.md',
  ]);
  expect(files).toEqual(expect.arrayContaining(['README.md']));
  const found = files.flatMap((file) =>
    unsafeIn(readFileSync(file, 'utf8')).map((form) => `${file}: ${form}`),
  );
  expect(found).toEqual([]);
});
