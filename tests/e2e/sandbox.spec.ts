// What a stranger's cell can reach, and what it cannot.

import { button, cell, LESSON, open, openCells, output, run } from '../support/notebook.ts';
import { openFigure } from '../support/pages.ts';
import { expect, test } from '../support/site.ts';
import { joinFromNode } from '../support/walk-page.ts';

/** Code that tries each way into the site's storage, and lists those that let it in. */
const PRYING = `
const ways = {
  database: () => indexedDB.databases().then((all) => all.length > 0),
  caches: () => caches.has('planted'),
  files: () => navigator.storage.getDirectory().then(Boolean),
  locks: () => navigator.locks.query().then(Boolean),
  workers: () => navigator.serviceWorker.getRegistrations().then(Boolean),
  origin: () => self.origin !== 'null',
};
const open = [];
for (const [name, enter] of Object.entries(ways)) {
  try { if (await enter()) open.push(name); } catch {}
}`;

test('a cell, and a worker that it starts, reach none of the site’s storage', async ({ page }) => {
  const inWorker = `(async () => { ${PRYING}; postMessage(open); })()`;
  await openCells(page, [
    `${PRYING}; new BroadcastChannel('halfspace.work').postMessage('pried'); open`,
    `const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(inWorker)}])));
    (await new Promise((resolve) => (worker.onmessage = resolve))).data`,
  ]);
  const fromThePage = await page.evaluate(`(async () => {
    await caches.open('planted');
    window.heard = [];
    new BroadcastChannel('halfspace.work').onmessage = ({ data }) => heard.push(data);
    ${PRYING}; return open })()`);
  expect(fromThePage).toEqual(['database', 'caches', 'files', 'locks', 'workers', 'origin']);

  await button(page, 'Run all').click();
  await expect(page.locator('[data-output]')).toHaveText(['[]', '[]']);
  expect(await page.evaluate(() => window.heard)).not.toContain('pried');
});

test(
  'a cell fetches the site’s files and joins its relay, and leaves when stopped',
  { tag: '@slow' },
  async ({ page, baseURL }) => {
    const blue = await joinFromNode(baseURL, 'cells', 'Blue');
    try {
      await openCells(page, [
        `import { join, webSocketTransport } from 'halfspace/net';
      const room = await join({ transport: webSocketTransport('relay'), room: 'cells', name: 'Cell' });
      const { status } = await fetch('generated/avatar.glb');
      [status, ...[...room.peers.values()].map(({ name }) => name)].join()`,
      ]);
      await button(page, 'Run all').click();
      await expect(output(cell(page, 0))).toHaveText('"200,Blue"');
      await expect.poll(() => blue.peers.size).toBe(1);
      await button(page, 'Restart').click();
      await expect.poll(() => blue.peers.size).toBe(0);
      await expect(page.locator('iframe')).toHaveCount(0);
      await expect.poll(() => page.workers().length).toBe(0);
    } finally {
      blue.leave();
    }
  },
);

test(
  'the cells of two tabs meet in a room with no relay',
  { tag: '@slow' },
  async ({ page, context }) => {
    const meet = (name) => `import { broadcastChannelTransport, join } from 'halfspace/net';
    const room = await join({ transport: broadcastChannelTransport(), room: 'tabs', name: '${name}' });
    while (room.peers.size === 0) await new Promise((resolve) => setTimeout(resolve, 50));
    [...room.peers.values()][0].name`;
    const other = await context.newPage();
    for (const [each, name] of [
      [page, 'Red'],
      [other, 'Blue'],
    ]) {
      await open(each, each === page ? 'notebook/' : LESSON);
      await run(cell(each, 0), meet(name));
    }
    await expect(output(cell(other, 0))).toHaveText('"Red"');
    await expect(output(cell(page, 0))).toHaveText('"Blue"');
  },
);

test(
  'a cell does not reach the reader’s plans through the plan editor',
  { tag: '@slow' },
  async ({ page }) => {
    const editor = await openFigure(page, 'school/editor');
    await editor.getByLabel('The plan’s name').fill('Mine');
    await page.keyboard.press('Enter');
    await expect(editor.getByRole('link', { name: 'Walk in' })).toHaveAttribute('href', /Mine/);
    await openCells(page, ["void figure('school/editor');"]);
    await button(page, 'Run all').click();
    await expect(page.getByLabel('The plan’s name')).toHaveValue('My school');
  },
);
