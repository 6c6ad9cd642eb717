import { test as base } from '../support/site.ts';

/** A page on which time passes only when a test says so, and chance is always the same. */
export const test = base.extend({
  async page({ page }, use) {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.clock.install({ time: new Date('2000-01-01T00:00:00Z') });
    await page.clock.pauseAt(new Date('2000-01-01T01:00:00Z'));
    await page.addInitScript(() => {
      let seed = 1;
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
      crypto.getRandomValues = (numbers) => numbers.fill(7);
    });
    await use(page);
  },
});
