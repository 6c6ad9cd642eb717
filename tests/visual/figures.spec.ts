// What svg-figures.test.ts cannot do in Node: the 3D figures, and what the style
// sheets make of every figure.

import { globSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { readyFigure } from '../support/pages.ts';
import { installDrawingSwitch, setDrawing } from '../support/webgl.ts';
import { BASELINES, figurePages } from './catalogue.ts';
import { baselineName, expectPixels, looksName, looksOfBaselines } from './compare.ts';
import { driverOf } from './driver.ts';
import { test } from './still.ts';

async function expectBaselines(page, id) {
  const figure = await readyFigure(page, id);
  const driver = await figure.evaluateHandle(driverOf);
  const ask = (method) => driver.evaluate((self, name) => self[name](), method);
  async function expectMoment(moment) {
    const markup = await ask('markup');
    expect(markup, id).not.toContain('figure-failure');
    expect.soft(markup).toMatchSnapshot(baselineName(id, `${moment}.html`));
    await expectPixels(figure, id, moment);
    return markup;
  }

  const atRest = await expectMoment('rest');
  await ask('play');
  expect.soft(await expectMoment('played'), `${id} answers to the reader`).not.toBe(atRest);

  await setDrawing(page, false);
  await ask('reset');
  expect.soft(await ask('markup'), `${id} resets`).toBe(atRest);
  expect.soft(await ask('faultsAtExtremes'), id).toEqual([]);
  await setDrawing(page, true);
}

for (const { path, figures, in3d } of figurePages) {
  test(`the figures of /${path} match their baselines`, async ({ page }) => {
    await installDrawingSwitch(page, true);
    // A hidden figure never wakes, so each is drawn in its own turn and no other is drawn at all.
    await page.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('[data-figure]:not([data-turn]) { display: none !important }');
      document.adoptedStyleSheets.push(sheet);
    });
    await page.goto(path);
    for (const id of in3d) {
      await page.locator(`[data-figure="${id}"]`).evaluate((figure) => (figure.dataset.turn = ''));
      await expectBaselines(page, id);
    }
    expect(await looksOfBaselines(page, figures)).toMatchSnapshot(looksName(path));
  });
}

test('every figure is shown once, by the lesson in whose folder it lies', () => {
  const folder = 'src/widgets/figures';
  const written = globSync('**/*.tsx', { cwd: folder })
    .filter((file) => /^export default figure\b/m.test(readFileSync(`${folder}/${file}`, 'utf8')))
    .map((file) => file.replaceAll('\\', '/').replace('.tsx', ''));
  const placed = figurePages.flatMap(({ path, figures }) =>
    figures.map((id) => path + id.split('/')[1]),
  );
  expect(placed.toSorted()).toEqual(written.toSorted());
});

test('no baseline has outlived its figure or its lesson', () => {
  const owners = figurePages.flatMap(({ path, figures }) => [
    `looks/${path.slice(0, -1)}`,
    ...figures,
  ]);
  const baselines = globSync('*/**/*.*', { cwd: BASELINES, exclude: ['pages/*'] });
  expect(
    baselines.filter((file) => !owners.includes(file.replaceAll('\\', '/').split('.')[0])),
  ).toEqual([]);
});
