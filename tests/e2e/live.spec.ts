// Cells that move.

import { button, cell, openCells, output } from '../support/notebook.ts';
import { expect, test } from '../support/site.ts';

const pictureOf = (scope) => scope.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const framesPass = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });

async function start(page, ...cells) {
  await openCells(page, cells);
  await button(page, 'Run all').click();
}

test('a live cell pauses, steps, and rests while it is out of view', async ({ page }) => {
  await start(page, 'let n = 0; for await (const _ of frames()) show(++n);');
  const count = async () => Number(await cell(page, 0).locator('.nb-value').textContent());
  async function expectToRest() {
    await framesPass(page);
    const before = await count();
    await framesPass(page);
    expect(await count()).toBe(before);
    return before;
  }
  await expect.poll(count).toBeGreaterThan(3);
  await button(page, 'Pause').click();
  const paused = await expectToRest();
  await button(page, 'Next frame').click();
  await expect.poll(count).toBe(paused + 1);
  await button(page, 'Play').click();
  await expect.poll(count).toBeGreaterThan(paused + 3);

  await page.addStyleTag({ content: 'main { padding-bottom: 5000px !important }' });
  await page.evaluate(() => scrollTo(0, 4000));
  const hidden = await expectToRest();
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(count).toBeGreaterThan(hidden);
});

test('a canvas gives the pointer in its own pixels, and keys that do not reach the cell', async ({
  page,
}) => {
  await start(
    page,
    `show(canvas(200, 100));
    for await (const { pointer, keys } of frames()) {
      if (pointer.pressed) console.log(pointer.position.map(Math.round).join());
      if (keys.has('d')) { console.log('d'); break; }
    }`,
  );
  const picture = cell(page, 0).getByRole('application');
  await picture.locator('canvas').click({ position: { x: 50, y: 80 } });
  await expect(output(cell(page, 0))).toContainText('50,80');
  await page.keyboard.type('dd');
  await expect(cell(page, 0).locator('.nb-log')).toHaveText('50,80\nd');
});

test(
  'a skinned model moves, a click is a ray, and a view fills the screen',
  { tag: '@slow' },
  async ({ page }) => {
    await start(
      page,
      `import { Animator } from 'halfspace/animation';
    import { box, raycast } from 'halfspace/collision';
    import { loadModel } from 'halfspace/model';
    import { ModelView } from 'halfspace/three';
    const avatar = await loadModel(await readFile('generated/avatar.glb'));
    const [animator, view] = [new Animator(avatar), new ModelView(avatar)];
    animator.play('run');
    for await (const { seconds, pointer } of frames()) {
      view.setPose(animator.update(seconds));
      show(view);
      const { origin, direction } = pointer.ray;
      if (pointer.pressed) console.log(raycast(box([0.4, 1, 0.4]), { position: [0, 1, 0] }, origin, direction) ? 'hit' : 'miss');
    }`,
    );
    const live = cell(page, 0);
    await expect(live).toHaveAttribute('data-status', 'live');
    const before = await pictureOf(live);
    await expect.poll(() => pictureOf(live)).not.toBe(before);
    await live.locator('canvas').click();
    await expect(live.locator('.nb-log')).toHaveText('hit');
    await live.locator('canvas').click({ position: { x: 20, y: 20 } });
    await expect(live.locator('.nb-log')).toHaveText('hit\nmiss');

    const width = () => live.locator('canvas').evaluate((canvas) => canvas.width);
    const small = await width();
    await button(live, 'Full screen').click();
    await expect.poll(width).toBeGreaterThan(1200);
    await page.keyboard.press('Escape');
    await expect.poll(width).toBe(small);
  },
);

test(
  'ten 3D views are all drawn, and so are a large plane and a large chart',
  { tag: '@slow' },
  async ({ page }) => {
    const spinning = `import * as THREE from 'three';
    const plane = new THREE.Mesh(new THREE.PlaneGeometry(1, 1, 150, 150), new THREE.MeshNormalMaterial());
    for await (const { time } of frames()) show(plane.rotateZ(0.1));`;
    await start(
      page,
      `import * as Plot from '@observablehq/plot';
    Plot.dot(Array.from({ length: 20_000 }, (_, i) => [i, Math.sin(i)])).plot()`,
      "import { Vector3 } from 'three'; new Vector3(1, 2, 3)",
      ...Array(10).fill(spinning),
    );
    await expect
      .poll(() =>
        cell(page, 0)
          .locator('img')
          .evaluate((image) => image.naturalWidth),
      )
      .toBeGreaterThan(300);
    await expect(output(cell(page, 1))).toContainText('Vector3 {');
    for (let index = 2; index < 12; index++) {
      await output(cell(page, index)).locator('canvas').scrollIntoViewIfNeeded();
      const before = await pictureOf(cell(page, index));
      await expect.poll(() => pictureOf(cell(page, index))).not.toBe(before);
    }
    await expect(page.locator('.nb-error')).toHaveCount(0);
  },
);

test('a frame that never ends can be stopped', { tag: '@slow' }, async ({ page }) => {
  await start(page, 'for await (const { time } of frames()) while (time > 0);');
  await button(page.locator('.nb-dock'), 'Stop').click();
  await expect(cell(page, 0)).toHaveAttribute('data-status', 'stopped');
});

test('a handle moves with a drag, and a figure of the course comes to a notebook', async ({
  page,
}) => {
  await start(
    page,
    "const a = handle('A', [1, 1]); show([[0, 0], [2, 0], a]);",
    "setFigure('start/shadow', { point: [a[0] > 1 ? 2 : 1, 0], angle: 0 });",
  );
  await expect(output(cell(page, 1))).toContainText('shadow at 1.00');
  await cell(page, 0)
    .getByRole('application', { name: /^A\. Move/ })
    .press('ArrowRight');
  await expect(output(cell(page, 1))).toContainText('shadow at 2.00');
});
