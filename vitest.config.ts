import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { layoutsPlugin } from './scripts/inline-layouts.ts';

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

const project = (name: string, more: TestProjectInlineConfiguration['test']) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`], testTimeout: 60_000, ...more },
});

/** Node runs the library as it stands. Vite would make each import a getter, and its loops slow. */
const server = { deps: { external: [/\/src\/lib\//] } };

/** Unit tests share a process, and load the library once, unless they change a global or a module. */
const mocking = globSync('tests/unit/**/*.test.{ts,tsx}')
  .filter((file) => /\bvi\.(mock|spyOn|stub|useFake)|\/auto'/.test(readFileSync(file, 'utf8')))
  .map((file) => file.replaceAll('\\', '/'));

export default defineConfig({
  plugins: [layoutsPlugin()],
  resolve: {
    alias: [
      { find: /^halfspace\/(\w+)$/, replacement: `${pathOf('src')}/lib/$1/index.ts` },
      { find: /^~\//, replacement: `${pathOf('src')}/` },
    ],
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: '100%',
    // The command starts many times, from its sources, and Node need strip their types only once.
    env: { NODE_COMPILE_CACHE: pathOf('node_modules/.cache/node') },
    // A missing baseline is a failure. `npm run test:update` writes them.
    update: 'none',
    tags: [{ name: 'slow', description: 'Runs in `npm run test:slow`.' }],
    projects: [
      project('unit', { exclude: mocking, isolate: false, server }),
      project('unit-mocking', { include: mocking }),
      project('figures', {
        include: ['tests/visual/*.test.ts'],
        server,
        environment: 'happy-dom',
        // Its usual address is a port of this machine, which a stray request would reach.
        environmentOptions: { happyDOM: { url: 'about:blank' } },
      }),
      project('conformance', { testTimeout: 300_000, server }),
      project('packaging', { testTimeout: 900_000 }),
      project('browsers', { testTimeout: 300_000 }),
    ],
  },
});
