import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

const project = (name: string) => ({ name, testDir: `tests/${name}`, testMatch: '*.spec.ts' });

export default defineConfig({
  projects: [
    project('visual'),
    { ...project('e2e'), grepInvert: /@slow/ },
    { ...project('e2e'), name: 'e2e-slow', grep: /@slow/ },
    project('journeys'),
    { ...project('crawl'), dependencies: ['crawl-build'] },
    { name: 'crawl-build', testDir: 'tests/crawl', testMatch: 'build.setup.ts' },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  reporter: 'list',
  // A missing baseline is a failure. `npm run test:update` writes them.
  updateSnapshots: 'none',
  snapshotPathTemplate: 'tests/visual/baselines/{arg}{ext}',
  expect: { timeout: 30_000, toHaveScreenshot: { threshold: 0.02 } },
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findChromium(),
      // Text must be drawn alike on every machine, whatever its font settings.
      args: ['--font-render-hinting=none', '--disable-lcd-text', '--disable-quic'],
    },
  },
});
