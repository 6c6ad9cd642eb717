import { decode } from 'fast-png';
import { button, cell, choose, download, open, openCells, output } from '../support/notebook.ts';
import { expect, test } from '../support/site.ts';

test('an .ipynb carries its outputs, which show until run', { tag: '@slow' }, async ({ page }) => {
  await openCells(page, [
    "display([[0, 0], [2, 0], [1, 1]]);\nconsole.log('printed');\n[{ name: 'a', size: 2 }]",
    "import * as Plot from '@observablehq/plot';\nPlot.dot([[1, 2]], { fill: () => 'in the legend' }).plot({ color: { legend: true } })",
    // It moves, and is below the window.
    "import { box } from 'halfspace/collision';\nfor await (const _ of frames()) show(box([1, 2, 3]));",
  ]);
  await button(page, 'Run all').click();
  await expect(cell(page, 1).locator('circle')).toBeVisible();
  const view = cell(page, 2).locator('canvas');
  await expect
    .poll(() => view.evaluate((canvas) => canvas.toDataURL().length))
    .toBeGreaterThan(9000);
  const { text } = await download(page, 'Download .ipynb');
  const [mixed, [chart], [solid]] = JSON.parse(text)
    .cells.slice(2)
    .map(({ outputs }) => outputs);
  expect([mixed[0], ...mixed.slice(-2)]).toMatchObject([
    {
      data: { 'image/svg+xml': expect.stringMatching(/<polygon[^>]* stroke="rgb\(31, 98, 181\)"/) },
    },
    { text: 'printed\n' },
    { data: { 'text/html': expect.stringContaining('<table>') } },
  ]);
  expect(chart.data['image/svg+xml']).toContain('in the legend');
  expect(JSON.stringify([mixed, chart])).not.toContain('var(');
  const pixels = decode(Buffer.from(solid.data['image/png'], 'base64')).data;
  expect(new Set(pixels).size).toBeGreaterThan(20);

  await choose(page, 'again.ipynb', text);
  await expect(cell(page, 0)).toContainText('Saved output');
  await page.reload();
  await expect(cell(page, 0).getByRole('row')).toHaveText([/name\s*size/, /a.*2/]);
  const pictures = page.locator('[data-output] img');
  const drawn = () => pictures.evaluateAll((all) => all.map((each) => each.naturalWidth > 0));
  await expect.poll(drawn).toEqual([true, true, true]);
  await button(cell(page, 0), 'Run').click();
  await expect(cell(page, 0).locator('polygon')).toBeVisible();
  await page.reload();
  await expect(pictures).toHaveCount(2);
});

test('saved outputs cannot run script or fetch anything', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('probe') && asked.push(request.url()));
  const script = "<script>document.title='ran'</script>";
  const html = `<b>kept</b><img src="probe.png" onerror="document.title='ran'">${script}<style>main { display: none }</style>`;
  const svg = `<svg width="9" height="9" onload="document.title='ran'">${script}<image href="probe.png"/></svg>`;
  const bundles = {
    'text/html': html,
    'text/markdown': html,
    'image/svg+xml': svg,
    'text/plain': html,
  };
  const outputs = Object.entries(bundles).map(([type, content]) => ({
    output_type: 'display_data',
    data: { [type]: content },
  }));
  await open(page, 'notebook/');
  const cells = [{ cell_type: 'code', source: '1', outputs }];
  await choose(page, 'theirs.ipynb', JSON.stringify({ nbformat: 4, cells }));
  const shown = output(cell(page, 0));
  await expect(shown.locator('b')).toHaveText(['kept', 'kept']);
  await expect(shown.getByRole('img', { name: 'A saved picture' })).toHaveJSProperty(
    'naturalWidth',
    9,
  );
  await expect(shown.locator('script, style, [onerror], [onload]')).toHaveCount(0);
  expect([await page.title(), asked]).toEqual([expect.stringContaining('Halfspace'), []]);
});
