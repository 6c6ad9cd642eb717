// Drives a page over WebDriver as a reader does. Elements are named by CSS selectors.

import { By, Key, until } from 'selenium-webdriver';
import { expect } from 'vitest';

const [timeout, interval] = [40_000, 100];

export const expectSoon = (read) => expect.poll(read, { timeout, interval });

/** Runs in the page. A WebGL canvas can be read only in the frame that drew it. */
function countColours(canvas, done) {
  requestAnimationFrame(() => {
    const context = new OffscreenCanvas(100, 100).getContext('2d');
    context.drawImage(canvas, 0, 0, 100, 100);
    done(new Set(new Uint32Array(context.getImageData(0, 0, 100, 100).data.buffer)).size);
  });
}

export function pageOf(driver) {
  const texts = (selector) =>
    driver.executeScript(
      (all) => [...document.querySelectorAll(all)].map((each) => each.textContent),
      selector,
    );

  const text = async (selector) => (await texts(selector)).join('\n');

  function find(selector) {
    return driver.wait(until.elementLocated(By.css(selector)), timeout, undefined, interval);
  }

  async function scrollTo(selector) {
    const element = await find(selector);
    await driver.executeScript(
      (target) => target.scrollIntoView({ block: 'center', behavior: 'instant' }),
      element,
    );
    return element;
  }

  const click = async (selector) => (await scrollTo(selector)).click();

  const withControl = (key) =>
    driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

  /** Types over a cell or an exercise, and runs it. A bracket must close on its own line. */
  async function run(scope, ...lines) {
    await click(`${scope} .code`);
    await find(`${scope} .cm-focused`);
    await withControl('a');
    await driver.actions().sendKeys(Key.BACK_SPACE, lines.join(Key.RETURN)).perform();
    await withControl(Key.RETURN);
  }

  async function figure(id) {
    const selector = `[data-figure="${id}"]`;
    await scrollTo(selector);
    await find(`${selector}[data-ready]`);
    return selector;
  }

  const coloursIn = async (canvas) => driver.executeAsyncScript(countColours, await find(canvas));

  return { texts, text, find, click, run, figure, coloursIn };
}
