// What the walkthrough's tests do to a page, and read from it.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from '@playwright/test';
import { installDrawingSwitch } from './webgl.ts';
import { installClock } from './walk-clock.ts';

/** WebGL is drawn in software here, so every pixel costs. */
export const smallScreen = { viewport: { width: 660, height: 380 }, deviceScaleFactor: 0.5 };

/** The page draws only for `pixelsIn`. */
export async function enter(page, url, connection = 'connected') {
  await installDrawingSwitch(page, false);
  await page.addInitScript(installClock);
  await page.goto(url);
  await expect(page.locator('.walk')).toHaveAttribute('data-state', 'ready');
  await expect(page.locator('[data-connection]')).toHaveAttribute('data-connection', connection);
}

/** Someone in a room of the site's relay, who has no page. */
export async function joinFromNode(baseURL, room, name) {
  const { join, webSocketTransport } = await import('../../dist/net/index.js');
  const transport = webSocketTransport(`${baseURL.replace('http', 'ws')}relay`);
  return join({ transport, room, name });
}

export async function positionOf(page) {
  return (await page.locator('[data-position]').textContent()).split(',').map(Number);
}

export const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

/** Lets time pass in the game, at once. The readout is refreshed every 200 ms of it. */
export const playFor = (page, milliseconds) =>
  page.evaluate((duration) => window.playFor(duration), milliseconds);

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
  await page.dispatchEvent('.walk > canvas', 'drop', { dataTransfer });
}

/** The canvas's pixels in a box, in a frame that is drawn now. */
export const pixelsIn = (page, box) =>
  page.evaluate(({ x, y, width, height }) => {
    window.isDrawing = true;
    window.giveFrame();
    window.isDrawing = false;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    const canvas = document.querySelector('.walk > canvas');
    context.drawImage(canvas, -x, -y, canvas.clientWidth, canvas.clientHeight);
    return [...new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)];
  }, box);

export const changedShare = (before, after) =>
  before.filter((pixel, index) => pixel !== after[index]).length / before.length;

export async function openXRay(page, ...layers) {
  await page.getByRole('button', { name: 'X-ray' }).click();
  for (const name of layers) await page.getByRole('checkbox', { name }).check();
}

/** Goes to each place in turn, given as X and Z: a drag turns to face it, and W walks there. */
export async function walkTo(page, ...places) {
  const [RADIANS_A_PIXEL, SPEED] = [0.0028, 2.5];
  const readout = page.locator('[data-position]');
  for (const [x, z] of places) {
    for (let tries = 0; ; tries++) {
      await playFor(page, 250);
      const [fromX, , fromZ] = await positionOf(page);
      const length = Math.hypot(x - fromX, z - fromZ);
      if (length < 0.6) break;
      if (tries > 20) throw new Error(`Stuck at ${fromX}, ${fromZ} on the way to ${x}, ${z}.`);
      const away =
        Math.atan2(fromX - x, fromZ - z) - Number(await readout.getAttribute('data-yaw'));
      const pixels = -Math.atan2(Math.sin(away), Math.cos(away)) / RADIANS_A_PIXEL;
      if (Math.abs(pixels) > 5) {
        await page.mouse.move(430, 200);
        await page.mouse.down();
        await page.mouse.move(430 + pixels, 200);
        await page.mouse.up();
      }
      // The key is held from inside the page, because a round trip would make it overshoot.
      await page.evaluate(async (seconds) => {
        dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
        await window.playFor(1000 * seconds);
        dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyW' }));
      }, length / SPEED);
    }
  }
}
