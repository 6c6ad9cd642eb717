// What the walkthrough's tests do to a page, and read from it.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from '@playwright/test';

/** WebGL is drawn in software here, so every pixel costs. */
export const smallScreen = { viewport: { width: 660, height: 380 }, deviceScaleFactor: 0.5 };

export async function enter(page, url, connection = 'connected') {
  await page.goto(url);
  await expect(page.locator('.walk')).toHaveAttribute('data-state', 'ready');
  await expect(page.locator('[data-connection]')).toHaveAttribute('data-connection', connection);
}

export async function positionOf(page) {
  return (await page.locator('[data-position]').textContent()).split(',').map(Number);
}

export const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

/** Waits for time to pass in the page, with frames drawn and the readout refreshed. */
export const playFor = (page, milliseconds) =>
  page.evaluate(async (duration) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    while ((await frame()) < start + duration);
  }, milliseconds);

export async function expectToStandStill(page) {
  await playFor(page, 500);
  const before = await positionOf(page);
  await playFor(page, 500);
  expect(await positionOf(page)).toEqual(before);
}

export async function say(page, text) {
  await page.keyboard.press('Enter');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

export const fileOf = (path, name = basename(path)) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: readFileSync(path),
});

export async function drop(page, ...files) {
  const encoded = files.map(({ name, buffer }) => [name, buffer.toString('base64')]);
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) {
      transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
    }
    return transfer;
  }, encoded);
  await page.dispatchEvent('canvas', 'drop', { dataTransfer });
}

/** The canvas's pixels in a box, just after the next frame is drawn. */
export const pixelsIn = (page, box) =>
  page.evaluate(async ({ x, y, width, height }) => {
    await new Promise(requestAnimationFrame);
    const context = new OffscreenCanvas(width, height).getContext('2d');
    const canvas = document.querySelector('.walk canvas');
    context.drawImage(canvas, -x, -y, canvas.clientWidth, canvas.clientHeight);
    return [...new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)];
  }, box);

export const changedShare = (before, after) =>
  before.filter((pixel, index) => pixel !== after[index]).length / before.length;
