import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createReach } from '~/widgets/edits/build/reach.ts';
import { createParser } from '~/widgets/edits/build/syntax.ts';
import { compileEdits, compileFile } from '~/widgets/edits/compile.ts';
import { Edits } from '~/widgets/edits/edits.ts';
import { install } from '~/widgets/edits/inside/install.ts';
import { readMessage } from '~/widgets/edits/messages.ts';
import { LIMITS } from '~/widgets/edits/protocol.ts';
import { findRegion } from '~/widgets/kit/quote.ts';
import { describeDeleted } from '~/widgets/notebook/deleted-words.ts';
import { Notices } from '~/widgets/notebook/notices.ts';
import { recentlyDeleted } from '~/widgets/notebook/storage/deleted.ts';
import { isOutdated } from '~/widgets/notebook/storage/documents.ts';
import { importWork, readWorkFile } from '~/widgets/notebook/storage/work-file.ts';
import { Work } from '~/widgets/notebook/storage/work.ts';

const SOURCE = `import { half, type Size } from './half.ts';

// #region gap
export function gap(a: number, b: number): Size {
  return half(b - a);
}
// #endregion

export class Counter {
  #count = 0;
  // #region add
  add(): number {
    return ++this.#count;
  }
  // #endregion
}
`;
const quoteOf = (name, figures) => ({ name, file: 'f.ts', figures, ...findRegion(SOURCE, name) });
const [gap, add] = [quoteOf('gap', ['a/one', 'a/two']), quoteOf('add', ['a/two'])];
const sources = { 'f.ts': SOURCE };
const inGap = (body) => `export function gap(a, b) {\n${body}\n}`;

/** Runs the file on some edits, as a frame would, and then calls `use` with its exports. */
async function run(edits, use) {
  const sent = [];
  const fail = await install(compileEdits(sources, edits).files, (message) => sent.push(message));
  let value;
  try {
    value = use(globalThis.$$module('f.ts', { half: (size) => size / 2 }));
  } catch (error) {
    fail(error);
  }
  await Promise.resolve();
  return {
    value,
    fault: sent.find(({ fault }) => fault)?.fault,
    log: sent.findLast(({ lines }) => lines)?.lines,
  };
}

test('two edits of one file run together, with its imports and its private fields', async () => {
  const edits = [
    [add, 'add() {\n\n\n  return this.#count -= gap(0, 1);\n}'],
    [gap, inGap('return half(a + b) * 10;')],
  ];
  expect((await run(edits, ({ Counter }) => new Counter().add())).value).toBe(-5);
});

test('a throw names its quote and line, though an edit above has moved it', async () => {
  const edits = [
    [gap, `\n\n\n${gap.text}`],
    [add, 'add() {\n  return null.size;\n}'],
  ];
  const { fault } = await run(edits, ({ Counter }) => new Counter().add());
  expect(fault).toMatchObject({ name: 'TypeError', place: { quote: 'add', line: 2 } });
});

test.for([
  ['while (true) {}', 2],
  ['for (;;)\n  for (const x of [1, 2, 3]) a += x', 3],
  ['outer: for (;;) {\n  for (;;) continue outer;\n}', 2],
  ['for (;;) {\n  try { do a++; while (true) } catch {}\n}', 3],
])('%s is stopped', async ([loop, line]) => {
  const { fault } = await run([[gap, inGap(loop)]], (module) => module.gap(0, 1));
  expect(fault).toMatchObject({ name: 'Stopped', place: { quote: 'gap', line } });
});

test('guards leave the meaning of tightly written code alone', async () => {
  const body = `const f=x=>y=>({sum:x+y}),g=()=>f(1)(2);let n=0;
    for(let i=0;i<2;i++)for(const j of[1,2])n+=j;if(a)while(n<7)n++;else n=0;for(;n<9;){n++}for(;;)return n+g().sum`;
  expect((await run([[gap, inGap(body)]], (module) => module.gap(1, 1))).value).toBe(12);
});

test('a closing expression is shown above what a drawing prints, which is cut short', async () => {
  const text = `${inGap('if (a) console.log("a is", a); return [b];')}\ngap(0, 7)`;
  const { log } = await run([[gap, text]], (module) => {
    for (let a = 1; a <= 25; a++) module.gap(a, 0);
  });
  expect([log[0], log[1], log.at(-1)]).toEqual(['[7]', 'a is 1', '… and 5 more lines']);
});

test.for([
  [inGap('return a +* b;'), 'SyntaxError', /Unexpected/, 2],
  ['export function gap() {\n  return 1;', 'SyntaxError', /./, 2],
  [`\nimport { v3 } from 'halfspace/math';\n${gap.text}`, 'ImportError', /which is half\./, 2],
  [`${gap.text}\nexport default 1`, 'SyntaxError', /export/, 4],
  ['export function gasp() {}', 'ExportError', /`gap`/, undefined],
  [' '.repeat(LIMITS.text + 1), 'Too long', /100,000/, undefined],
])('a fault in the text is named: %#', ([text, name, message, line]) => {
  const { fault } = compileFile(SOURCE, [[gap, text]]);
  expect([fault.name, fault.place?.line]).toEqual([name, line]);
  expect(fault.message).toMatch(message);
});

test('a damaged edit gives a fault within its own lines, or code that parses', () => {
  const text = inGap(
    'let n = 0;\nup: for (const x of [a, b]) do n += half(x); while (n < 0)\nreturn n;',
  );
  const pieces = ['', '{', '}', '(', ')', '\n', '`', '/*', '//', ';', '=>', 'for (;;)', 'x'];
  const damage = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(...pieces));
  fc.assert(
    fc.property(damage, ([at, length, piece]) => {
      const damaged = text.slice(0, at) + piece + text.slice(at + length);
      const { fault, code } = compileFile(SOURCE, [[gap, damaged]]);
      if (code) expect(() => new Function(`'use strict'; return ${code}`)).not.toThrow();
      else expect(fault.place?.line ?? 1).toBeLessThanOrEqual(damaged.split('\n').length);
    }),
    { seed: 17, numRuns: 200 },
  );
});

test('whatever a frame posts, the page gets bounded plain data or nothing', () => {
  const type = fc.constantFrom('state', 'highlight', 'drawn', 'height', 'log', 'fault');
  const any = fc.anything({ maxDepth: 2 });
  const fault = fc.record({ name: any, message: any, place: any });
  const message = fc.record({ type, json: any, name: any, height: any, lines: any, fault });
  fc.assert(
    fc.property(message, (data) => {
      const { json = '{}', height = 0, lines = [], fault: read } = readMessage(data) ?? {};
      expect(json).toMatch(/^\s*\{/);
      expect(height >= 0 && height <= LIMITS.height).toBe(true);
      for (const text of [...lines, read?.message ?? '']) expect(text).toBeTypeOf('string');
    }),
    { seed: 17 },
  );
  expect(readMessage({ type: 'log', lines: ['x'.repeat(5000)] }).lines[0]).toHaveLength(1000);
});

function openLesson() {
  const services = { work: new Work(), notices: new Notices() };
  return { ...services, edits: new Edits(services, 'a/lesson', { sources, quotes: [gap, add] }) };
}

test('an edit reaches its figures when it is run, and going back keeps the text', () => {
  const { edits } = openLesson();
  edits.edit(add, 'add() {}');
  expect(edits.reaching('a/two')).toEqual([]);
  edits.run(add);
  edits.edit(add, 'add( {}');
  expect(edits.run(add).name).toBe('SyntaxError');
  expect([edits.reaching('a/one'), edits.reaching('a/two')]).toEqual([[], [[add, 'add() {}']]]);
  edits.stop(add);
  expect([edits.reaching('a/two'), edits.text(add)]).toEqual([[], 'add( {}']);
});

test('Reset sends an edit to Recently deleted, and Undo brings it back without running it', () => {
  const { edits, work, notices } = openLesson();
  edits.edit(add, 'add() {}');
  edits.run(add);
  edits.reset(add);
  expect(edits.text(add)).toBe(add.text);
  const [[key, item]] = recentlyDeleted(work);
  expect(describeDeleted(item, { 'a/lesson': { title: 'A lesson' } })).toEqual({
    what: 'Your edit of “add”',
    lesson: { title: 'A lesson', path: 'a/lesson/#quote-add' },
    texts: ['add() {}'],
  });
  notices.byTopic.get(key).action.run();
  expect([edits.text(add), edits.running(add)]).toEqual(['add() {}', undefined]);
});

test('a stored edit opens, knows that the library has moved on, and is refused if damaged', () => {
  const { edits, work } = openLesson();
  const file = JSON.parse(readFileSync('tests/fixtures/quotes-v2.json', 'utf8'));
  importWork(work, readWorkFile(file));
  expect(edits.text(gap)).toContain('=> a - b');
  expect(isOutdated(edits.saved(gap), gap.text)).toBe(true);
  file.documents['quote/gap'].source = 1;
  expect(() => readWorkFile(file)).toThrow(/"quote\/gap" cannot be read/);
});

test('a figure reaches what it calls through an entry point, and not the rest of it', () => {
  const reach = createReach(createParser())(
    'src/widgets/figures/separating-axes/find-the-gap/intervals.tsx',
  );
  const path = 'src/lib/collision/textbook/project.ts';
  const reaches = (name) => {
    const { opens, closes } = findRegion(readFileSync(path, 'utf8'), name);
    return reach.some(({ file, first }) => file === path && first > opens && first < closes);
  };
  expect([reaches('gapBetween'), reaches('project')]).toEqual([true, false]);
});
