import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { scriptOf } from './tools.ts';

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The browser for the tests: `CHROMIUM`, or the one on PATH, or one that is installed now. The
 * headless shell comes first, because with no window to build it opens a page in half the time.
 */
export function findChromium(): string {
  const named = process.env.CHROMIUM;
  if (named) {
    const path = existsSync(named) ? named : onPath(named);
    if (!path) throw new Error(`CHROMIUM names ${named}, which does not exist.`);
    return path;
  }
  const found = onPath('chromium-headless-shell', 'chromium', 'chromium-browser');
  if (found) return found;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();

  const options = { stdio: 'inherit' } as const;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execFileSync('apt-get', ['update', '-qq'], options);
    execFileSync('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell'], {
      ...options,
      env,
    });
    return '/usr/bin/chromium-headless-shell';
  }
  execFileSync(process.execPath, [scriptOf('playwright'), 'install', 'chromium'], options);
  return chromium.executablePath();
}
