import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { pixelsOf, svgOf } from './capture.ts';

/** Software rendering repeats exactly on one processor; a few edge pixels may differ on another. */
export const PIXEL_TOLERANCE = { threshold: 0.02, maxDiffPixels: 20 };

export const baselineName = (id, suffix) => `${id}.${suffix}`.split('/');

export const canvasPicture = async (canvas, shift) =>
  Buffer.from(await canvas.evaluate(pixelsOf, shift), 'base64');

/** Playwright leaves a picture of the difference only for pixels, so this draws one for SVG. */
async function drawDifference(page, expected, actual, path) {
  const picture = (svg, style = '') =>
    `<img style="display:block;${style}" src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
  const sheet = await page.context().newPage();
  await sheet.setContent(`
    <h3>Baseline</h3>${picture(expected)}
    <h3>Now</h3>${picture(actual)}
    <h3>Difference</h3>
    <div style="display:inline-grid;filter:brightness(12) invert(1)">
      ${picture(expected, 'grid-area:1/1')}${picture(actual, 'grid-area:1/1;mix-blend-mode:difference')}
    </div>`);
  await sheet.screenshot({ path, fullPage: true });
  await sheet.close();
}

/** Compares a figure with its baselines. A mismatch fails the test, but lets it go on. */
export async function expectBaseline(figure, id, moment) {
  const info = test.info();
  await expect(figure.locator('.figure-failure')).toHaveCount(0);

  const name = baselineName(id, `${moment}.svg`);
  const svg = await figure.evaluate(svgOf);
  const failures = info.errors.length;
  expect.soft(svg).toMatchSnapshot(name);
  const baseline = info.snapshotPath(...name);
  if (info.errors.length > failures && existsSync(baseline)) {
    const path = info.outputPath(`${name.join('-')}-diff.png`);
    await drawDifference(figure.page(), readFileSync(baseline, 'utf8'), svg, path);
    await info.attach(`${id} ${moment}: difference`, { path });
  }

  for (const [index, canvas] of (await figure.locator('canvas').all()).entries()) {
    const picture = await canvasPicture(canvas, 0);
    expect
      .soft(picture)
      .toMatchSnapshot(baselineName(id, `${moment}.${index}.png`), PIXEL_TOLERANCE);
  }
}
