import { afterEach, expect, test, vi } from 'vitest';
import { isOfSite } from '~/widgets/sandbox/gateway.ts';
import { link, modulesFor } from '~/widgets/sandbox/linker.ts';

const SITE = 'http://127.0.0.1/course/';

afterEach(() => vi.unstubAllGlobals());

function host(files) {
  const headers = { 'content-type': 'text/javascript' };
  vi.stubGlobal('fetch', async (url) => {
    const text = files[url.slice(SITE.length)];
    return new Response(text, { headers, status: text === undefined ? 404 : 200 });
  });
}

test('a module is cut at each import, and nothing in a string or a comment is touched', () => {
  const url = `${SITE}a/b.js`;
  const source = `import x from "../x.js";export*from'./y.js';/* import "z" */
    import(\`./late.js\`, {});"import('no')";import.meta.url`;
  expect(link(url, source).pieces).toEqual([
    'import x from "',
    `${SITE}x.js`,
    '";export*from\'',
    `${SITE}a/y.js`,
    `';/* import "z" */\n    $$sandbox.load("${url}",\`./late.js\`, {});"import('no')";$$sandbox.meta("${url}").url`,
  ]);
});

test('each module comes once, after those that it imports', async () => {
  host({ 'a.js': 'import "./b.js"; import "./c.js"', 'b.js': 'import "./c.js"', 'c.js': '' });
  const modules = await modulesFor(`${SITE}a.js`);
  expect(modules.map(({ url }) => url.slice(SITE.length))).toEqual(['c.js', 'b.js', 'a.js']);
});

test('a module that did not arrive is named, and is asked for again', async () => {
  host({ 'd.js': 'import "./e.js"' });
  await expect(modulesFor(`${SITE}d.js`)).rejects.toThrow(/could not be fetched: .*e\.js/);
  host({ 'e.js': '' });
  expect(await modulesFor(`${SITE}d.js`)).toHaveLength(2);
});

test('modules that import each other are named', async () => {
  host({ 'f.js': 'import "./g.js"', 'g.js': 'import "./f.js"' });
  await expect(modulesFor(`${SITE}f.js`)).rejects.toThrow(/import each other: .*f\.js, .*g\.js/);
});

test.for([
  [`${SITE}generated/avatar.glb?v=1`, true],
  [`${SITE}../grades/`, false],
  [`${SITE}%2e%2e/grades/`, false],
  [`${SITE}..%2Fgrades/`, false],
  ['http://127.0.0.1/course-two/', false],
  ['generated/avatar.glb', false],
])('whether the page fetches %s for a sandbox: %s', ([address, isFetched]) => {
  expect(isOfSite(address, SITE)).toBe(isFetched);
});
