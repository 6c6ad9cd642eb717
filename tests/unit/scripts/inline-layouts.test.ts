import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inlineLayouts } from '../../../scripts/inline-layouts.ts';

const FILE = 'src/lib/collision/narrow/sample.ts';

test('an import from a layout becomes constants on the same lines', () => {
  const code = "import {\n  BOX,\n  GAP as DEPTH,\n} from '../flat/layout.ts';\nuse(BOX);";
  expect(inlineLayouts(code, FILE)).toBe('const \n  BOX = 6,\n  DEPTH = 3\n;\nuse(BOX);');
});

test('a name that the layout lacks stops the build', () => {
  const code = "import { BOXES } from '../flat/layout.ts';";
  expect(() => inlineLayouts(code, FILE)).toThrow('imports BOXES, which is not a number');
});

test('no module of the built library imports a layout', () => {
  const files = globSync('dist/**/*.js');
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => /\/layout\.js['"]/.test(readFileSync(file, 'utf8')))).toEqual([]);
});
