import { expect, test } from 'vitest';
import { findRegion, quote } from '~/widgets/kit/quote.ts';

const extractRegion = (text, name) => findRegion(text, name)?.text;

const source = `class Tree {
  // #region outer
  insert() {
    // #region inner
    grow();
    // #endregion
  }
  // #endregion
}
// #region open`;

test('a region loses its indent, and the markers of regions inside it', () => {
  expect(extractRegion(source, 'outer')).toBe('insert() {\n  grow();\n}');
  expect(extractRegion(source.replaceAll('\n', '\r\n'), 'inner')).toBe('grow();');
});

test('a name matches whole, and a region that never ends is no region', () => {
  expect(extractRegion(source, 'out')).toBeUndefined();
  expect(extractRegion(source, 'open')).toBeUndefined();
});

test('quoting a region that is gone names the file and the region', () => {
  expect(() => quote('math/plane.ts', 'gone')).toThrow(/math\/plane\.ts .* "gone"/);
});

test('a figure’s own code can be quoted too', () => {
  expect(quote('~/widgets/figures/school/one-frame/frame/order.ts', 'order')).toContain(
    'function oneFrame',
  );
  expect(() => quote('~/widgets/lesson.ts', 'gone')).toThrow(/^src\/widgets\/lesson\.ts has/);
});
