// What a live cell costs the page's own thread, in the built notebook in Chromium.

import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';
import { button, openCells } from '../../tests/support/notebook.ts';
import { startSite } from '../../tests/support/site.ts';
import type { Measurement, Suite } from '../harness.ts';

/** Seconds. */
const WARM_UP = 4;
const ROUND = 3;
const ROUNDS = 5;

const CELLS = {
  '1,000 boxes of a World': `
    import { box } from 'halfspace/collision';
    import { World } from 'halfspace/physics';
    const world = new World({ sleep: false });
    world.add({ shape: box([15, 1, 15]), position: [0, -1, 0] , motion: 'static' });
    for (let n = 0; n < 1000; n++) {
      const position = [2 * (n % 10) - 9, 1 + 1.5 * Math.floor(n / 100), 2 * (Math.floor(n / 10) % 10) - 9];
      world.add({ shape: box([0.5, 0.5, 0.5]), position, angularVelocity: [n % 3, 1, n % 2] });
    }
    for await (const _ of frames()) { world.step(1 / 60); show(world); }`,
  '1,000 meshes of three.js': `
    import * as THREE from 'three';
    const [geometry, material] = [new THREE.BoxGeometry(), new THREE.MeshNormalMaterial()];
    const boxes = Array.from({ length: 1000 }, () => new THREE.Mesh(geometry, material));
    boxes.forEach((box, n) => box.position.set(n % 10, Math.floor(n / 10) % 10, Math.floor(n / 100)).multiplyScalar(2));
    for await (const _ of frames()) show(boxes.map((box) => box.rotateY(0.05)));`,
  '1,000 squares on a canvas': `
    const pen = canvas(600, 340);
    for await (const { time } of frames()) {
      pen.reset();
      for (let n = 0; n < 1000; n++) pen.fillRect((n * 37 + 60 * time) % 600, (n * 53) % 340, 6, 6);
      show(pen);
    }`,
};

declare const stills: { count: number };

function countStills(): void {
  const counts = { count: 0 };
  Object.assign(globalThis, { stills: counts });
  const { prototype } = ImageBitmapRenderingContext;
  const { transferFromImageBitmap } = prototype;
  prototype.transferFromImageBitmap = function (image) {
    counts.count++;
    transferFromImageBitmap.call(this, image);
  };
}

/** Milliseconds of CPU in all of the thread's tasks, for each picture that arrives. */
async function timeFrames(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function soFar() {
    const { metrics } = await session.send('Performance.getMetrics');
    const busy = 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
    return { busy, frames: await page.evaluate(() => stills.count) };
  }
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const before = await soFar();
    await page.waitForTimeout(1000 * ROUND);
    const after = await soFar();
    const frames = after.frames - before.frames;
    if (frames === 0) throw new Error('The cell drew nothing.');
    rounds.push({ time: (after.busy - before.busy) / frames, rate: frames / ROUND });
  }
  return rounds;
}

async function* observations(): AsyncIterable<Measurement[]> {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const [name, source] of Object.entries(CELLS)) {
      const page = await browser.newPage({ baseURL: site.url });
      await page.addInitScript(countStills);
      await openCells(page, [source]);
      await button(page, 'Run all').click();
      await page.locator('[data-status=live] canvas').scrollIntoViewIfNeeded();
      await page.waitForTimeout(1000 * WARM_UP);
      const rounds = await timeFrames(page);
      await page.close();
      const times = rounds.map(({ time }) => Number(time.toPrecision(3))).sort((a, b) => a - b);
      const [min, median, max] = [0, ROUNDS >> 1, -1].map((index) => times.at(index)!);
      const checks = { framesASecond: Math.round(Math.min(...rounds.map(({ rate }) => rate))) };
      const group = 'The page’s thread, for each frame of a live cell';
      yield [{ group, case: name, engine: 'Halfspace', unit: 'ms', median, min, max, checks }];
    }
  } finally {
    await browser.close();
    await site.close();
  }
}

export default { peers: [], comparisons: () => [], observations } satisfies Suite;
