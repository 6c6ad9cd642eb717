import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const STAND_IN = fileURLToPath(new URL('./stand-in.ts', import.meta.url));

const IDLE_CALLBACK = 'window.requestIdleCallback';

const isSearchScript = (id = '') => /starlight\/.*\/Search\.astro\?.*type=script/.test(id);

/**
 * Starlight builds its search box, 27 kB of script, at the first idle moment. That is often while a
 * figure is downloading, and on a page that animates it may never come. This makes Starlight start
 * at once, with a stand-in that waits for the reader instead.
 */
export function searchOnDemand(): Plugin {
  return {
    name: 'search-on-demand',
    enforce: 'pre',
    resolveId: (source, importer) =>
      source === '@pagefind/default-ui' && isSearchScript(importer) ? STAND_IN : null,
    transform(code, id) {
      if (!isSearchScript(id) || !code.includes(IDLE_CALLBACK)) return null;
      // Starlight then falls back on a timer, as it does in a browser that has no such callback.
      return { code: code.replace(IDLE_CALLBACK, 'undefined'), map: null };
    },
  };
}
