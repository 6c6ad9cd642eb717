import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const STAND_IN = fileURLToPath(new URL('./stand-in.ts', import.meta.url));

/**
 * Starlight fetches its search box, 27 kB of script, at the first idle moment, which is often while
 * a figure is downloading. This hands it a stand-in that waits for the reader.
 */
export function searchOnDemand(): Plugin {
  return {
    name: 'search-on-demand',
    enforce: 'pre',
    resolveId: (source, importer) =>
      source === '@pagefind/default-ui' && importer?.includes('Search.astro') ? STAND_IN : null,
  };
}
