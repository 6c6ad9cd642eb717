import { createHash } from 'node:crypto';
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import { SUMMARY_FILE, WORKER_FILE, type SiteFile, type Summary } from './protocol.ts';

const LEFT_OUT = [
  WORKER_FILE,
  SUMMARY_FILE,
  // It describes the server that is answering now.
  'server.json',
  // Some hosts send it only with an error status.
  '404.html',
];

function describe(folder: string, file: string): SiteFile {
  const content = readFileSync(join(folder, file));
  return {
    url: encodeURI(file.replaceAll('\\', '/').replace(/(^|\/)index\.html$/, '$1')),
    integrity: `sha256-${createHash('sha256').update(content).digest('base64')}`,
    bytes: content.length,
  };
}

/** Writes the service worker of a built site. It lists every file, so it changes when any does. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const files = globSync('**', { cwd: folder, exclude: LEFT_OUT })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => describe(folder, file));
  const summary: Summary = { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  writeFileSync(join(folder, SUMMARY_FILE), JSON.stringify(summary));
  files.push(describe(folder, SUMMARY_FILE));

  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { SITE_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: fileURLToPath(new URL('./service-worker.ts', import.meta.url)),
        formats: ['iife'],
        name: 'offline',
        fileName: () => WORKER_FILE,
      },
    },
  });
}

/** Must come after Starlight, which writes the search index in the same hook. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: { 'astro:build:done': ({ dir }) => writeServiceWorker(fileURLToPath(dir)) },
  };
}
