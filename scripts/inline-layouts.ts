// V8 folds a module's own constants into its machine code, but loads an imported one at every use.
// So each stride and offset is written once, in a file named `layout.ts`, and the build turns every
// import from such a file into constants of the module that imports it.

import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'vite';

const LAYOUT_IMPORT = /^import \{([^}]*)\} from ['"](\.[^'"]*\/layout\.[jt]s)['"];/gm;

/** A layout is a list of `export const`, and imports nothing. */
function readLayout(path: string): Record<string, unknown> {
  const values = {};
  runInNewContext(readFileSync(path, 'utf8').replace(/^export const /gm, 'var '), values, path);
  return values;
}

/** Every line keeps its number, so a source map of the code stays right. */
export function inlineLayouts(code: string, file: string): string {
  return code.replace(LAYOUT_IMPORT, (_statement, names: string, specifier: string) => {
    const layout = readLayout(resolve(dirname(file), specifier));
    const constants = names.replace(/(\w+)(?: as (\w+))?/g, (_, name: string, local = name) => {
      if (typeof layout[name] === 'number') return `${local} = ${layout[name]}`;
      throw new Error(`${file} imports ${name}, which is not a number in ${specifier}.`);
    });
    return `const ${constants.replace(/,(?=\s*$)/, '')};`;
  });
}

export function inlineLayoutsIn(folder: string): void {
  for (const file of globSync(`${folder}/**/*.js`)) {
    const code = readFileSync(file, 'utf8');
    const inlined = inlineLayouts(code, file);
    if (inlined !== code) writeFileSync(file, inlined);
  }
}

/** For the site and the tests, which take the library from its sources. */
export const layoutsPlugin = (): Plugin => ({
  name: 'inline-layouts',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/lib\/.*\.ts$/, code: 'layout.ts' },
    handler: (code, file) => ({ code: inlineLayouts(code, file), map: null }),
  },
});
