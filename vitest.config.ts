import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { layoutsPlugin } from './scripts/inline-layouts.ts';

const source = fileURLToPath(new URL('src', import.meta.url));

const project = (name: string, testTimeout: number) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.{ts,tsx}`], testTimeout },
});

export default defineConfig({
  plugins: [layoutsPlugin()],
  resolve: {
    alias: [
      { find: /^halfspace\/(\w+)$/, replacement: `${source}/lib/$1/index.ts` },
      { find: /^~\//, replacement: `${source}/` },
    ],
  },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    projects: [
      project('unit', 60_000),
      project('conformance', 300_000),
      project('packaging', 900_000),
      project('browsers', 300_000),
    ],
  },
});
