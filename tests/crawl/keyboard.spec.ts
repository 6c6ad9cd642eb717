// Every figure and every exercise, with no pointer.

import { button, editor, open } from '../support/notebook.ts';
import { builtPages } from '../support/built-pages.ts';
import { readyFigure } from '../support/pages.ts';
import { expect, test } from './host.ts';

// Each key redraws a 3D figure in software, and a small picture shows a change as well as a large.
test.use({ deviceScaleFactor: 0.25 });

const CONTROLS =
  '.handle, .stage-3d:not([role=img]), a[href], button, input, select, textarea, summary, [tabindex]';
const ARROWS = ['ArrowRight', 'ArrowLeft', 'ArrowUp', 'ArrowDown'];

/** Runs in the page before its own scripts, and notes what waits for a pointer. */
function notePointerTargets() {
  window.pointerTargets = new Set();
  const listen = Element.prototype.addEventListener;
  Element.prototype.addEventListener = function (type, ...rest) {
    if (/^(click|dblclick|pointerdown|mousedown)$/i.test(type)) window.pointerTargets.add(this);
    listen.call(this, type, ...rest);
  };
}

/** Runs in the page, and gives a figure's controls with what the test needs to know of them. */
function inspect(figure, selector) {
  const body = figure.querySelector('.figure-body');
  const nameOf = (part) => part.ariaLabel || part.outerHTML.slice(0, 120);
  function isInUse(part) {
    if (!part.checkVisibility() || part.disabled || part.ariaDisabled === 'true') return false;
    if (part.type === 'range') return part.min !== part.max;
    if (part.type !== 'radio') return true;
    // A group of radio buttons is one stop, in which the arrow keys choose.
    const group = [...document.getElementsByName(part.name)];
    return part === (group.find(({ checked }) => checked) ?? group[0]);
  }
  const find = () => [...body.querySelectorAll(selector)].filter(isInUse);
  const controls = find();
  const focused = new Set();
  let presses = 0;
  body.addEventListener('focusin', ({ target }) => focused.add(target));
  figure.addEventListener('click', () => presses++, { capture: true });
  figure.addEventListener('keydown', ({ target, defaultPrevented }) => {
    if (target.role === 'button' && defaultPrevented) presses++;
  });
  const picture = () =>
    [
      body.innerHTML,
      ...[...body.querySelectorAll('input, select, textarea')].map((field) => [
        field.value,
        field.checked,
      ]),
      ...[...body.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL('image/jpeg')),
      // A button may rightly change nothing, as Step back does at the first step.
      presses,
    ].join();
  let before;

  return {
    count: controls.length,
    /** A drawing that takes drags is in order if it has a handle to do the same. */
    pointerOnly: () =>
      [...window.pointerTargets]
        .filter((part) => body.contains(part) && !part.closest(selector))
        .filter((part) => !part.closest('.stage')?.querySelector('.handle, [tabindex]'))
        .map(nameOf),
    focusAbove() {
      const description = figure.querySelector('.figure-description');
      description.tabIndex = -1;
      description.focus();
    },
    hasFocus: () => body.contains(document.activeElement),
    missed: () => controls.filter((part) => !focused.has(part)).map(nameOf),
    /** Focuses a control, after a Reset if those before it have changed what the figure offers. */
    async take(index) {
      if (!find().includes(controls[index])) {
        body.querySelector('.figure-reset').click();
        await new Promise(queueMicrotask);
        controls.splice(0, Infinity, ...find());
      }
      const control = controls[index];
      control?.focus();
      await new Promise(queueMicrotask);
      before = picture();
      const isPressed = control?.matches(
        'button, summary, [role=button], [type=checkbox], [type=file]',
      );
      return (
        control && {
          name: nameOf(control),
          isPressed,
          isText: control.matches('textarea') || control.type === 'text',
          isLink: control.matches('a'),
        }
      );
    },
    hasAnswered: () => picture() !== before,
  };
}

/** What is wrong with a figure for someone who has only a keyboard. */
async function keyboardFaults(page, figure) {
  const probe = await figure.evaluateHandle(inspect, CONTROLS);
  const ask = (method, argument?) =>
    probe.evaluate((self, [m, a]) => self[m](a), [method, argument]);
  const count = await probe.evaluate((self) => self.count);
  const faults = (await ask('pointerOnly')).map((name) => `only a pointer works ${name}`);

  await ask('focusAbove');
  for (let stop = 0; stop <= count; stop++) await page.keyboard.press('Tab');
  // A part that scrolls is a stop too.
  for (let spare = 0; spare < 5 && (await ask('hasFocus')); spare++)
    await page.keyboard.press('Tab');
  if (await ask('hasFocus')) faults.push('Tab does not leave it');
  faults.push(...(await ask('missed')).map((name) => `Tab misses ${name}`));

  await figure.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  async function answersTo(keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      if (await ask('hasAnswered')) return true;
    }
    return false;
  }
  for (let index = 0; index < count; index++) {
    const control = await ask('take', index);
    if (!control) break;
    // The browser follows a link on Enter, and that would end the test.
    if (control.isLink) continue;
    const keys = control.isPressed ? ['Space'] : control.isText ? ['x'] : [...ARROWS, 'Enter'];
    if (!(await answersTo(keys))) faults.push(`no key works ${control.name}`);
  }
  return faults;
}

async function solveByKeys(page, exercise) {
  const { keyboard } = page;
  const solution = await exercise.locator('[data-brief]').evaluate(({ dataset }) => {
    const { solutionHtml } = JSON.parse(dataset.brief);
    return new DOMParser().parseFromString(solutionHtml, 'text/html').body.textContent;
  });
  await exercise.locator('.nb-task > :last-child').evaluate((end) => {
    const marker = end.appendChild(document.createElement('span'));
    marker.tabIndex = -1;
    marker.focus();
  });
  await keyboard.press('Tab');
  await expect(editor(exercise)).toBeFocused();
  await keyboard.press('ControlOrMeta+A');
  await keyboard.insertText(solution);

  await keyboard.press('Escape');
  await keyboard.press('Tab');
  await expect(button(exercise, 'Check')).toBeFocused();
  await keyboard.press('Enter');
  await expect(exercise.locator('[data-verdict]')).toContainText('Solved');

  for (const name of ['Reset to the starter', 'Hint', 'Solution']) {
    await keyboard.press('Tab');
    await expect(button(exercise, name)).toBeFocused();
  }
  await keyboard.press('Tab');
  await expect(exercise.locator('.nb-slot :focus')).toHaveCount(0);
}

for (const { path, figures, html } of builtPages().filter(({ figures }) => figures.length > 0)) {
  test(`the figures of /${path} work by keyboard`, async ({ page }) => {
    // With time stopped, only a key can change a figure.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.addInitScript(notePointerTargets);
    // A file chooser that nobody waits for would open a window.
    page.on('filechooser', () => {});
    await page.goto(path);
    for (const id of figures) {
      expect.soft(await keyboardFaults(page, await readyFigure(page, id)), id).toEqual([]);
    }
  });

  if (!html.includes('data-exercise=')) continue;
  test(`the exercises of /${path} are edited, checked and left by keyboard`, async ({ page }) => {
    await open(page, path);
    const exercises = await page.locator('[data-exercise]').all();
    expect(exercises).not.toEqual([]);
    for (const exercise of exercises) await solveByKeys(page, exercise);
  });
}
