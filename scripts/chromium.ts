import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { scriptOf } from './tools.ts';

function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/**
 * The browser for the tests: `CHROMIUM`, or the one on PATH, or one that is installed now. Undefined
 * stands for Playwright's own. It is the headless shell, which opens a page in half the time of a
 * whole Chromium, and which alone can be told to draw text alike on every machine.
 */
export function findChromium(): string | undefined {
  const named = process.env.CHROMIUM;
  if (named) {
    const path = existsSync(named) ? named : onPath(named);
    if (!path) throw new Error(`CHROMIUM names ${named}, which does not exist.`);
    return path;
  }
  const found = onPath('chromium-headless-shell');
  if (found) return found;
  if (existsSync(chromium.executablePath())) return undefined;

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
  return undefined;
}
