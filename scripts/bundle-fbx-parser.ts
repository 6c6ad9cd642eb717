// Puts Babylon.js's FBX parser inside dist/, after tsc has written it. The packages that the parser
// comes from take over 100 MB, so they are needed only to build the library and not to use it.

import { copyFileSync, globSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'rolldown';

const FOLDER = 'dist/model/fbx';
const BABYLON = 'node_modules/@babylonjs';

const { name, version } = JSON.parse(readFileSync(`${BABYLON}/loaders/package.json`, 'utf8'));

// The Apache licence asks a changed copy to say so. Other bundlers keep a comment that starts "/*!".
const banner = `/*!
 * The FBX parser of Babylon.js, from ${name} ${version}.
 * Copyright The Babylon.js team. Apache License 2.0: see babylon.LICENSE.md and babylon.NOTICE.md.
 * Changed for Halfspace: joined into one file, without comments and unused code.
 */`;

await build({
  input: 'src/lib/model/fbx/babylon.ts',
  platform: 'neutral',
  transform: { target: 'node20' },
  // An import that cannot be resolved is only a warning, and would be left for the user to meet.
  onLog: (level, log, handle) => handle(level === 'warn' ? 'error' : level, log),
  output: {
    file: `${FOLDER}/babylon.js`,
    format: 'esm',
    postBanner: banner,
    comments: { legal: true, annotation: true, jsdoc: false },
  },
});

// Babylon.js has one notice for the whole project, and publishes it only in its core package.
copyFileSync(`${BABYLON}/loaders/license.md`, `${FOLDER}/babylon.LICENSE.md`);
copyFileSync(`${BABYLON}/core/NOTICE.md`, `${FOLDER}/babylon.NOTICE.md`);

// This source map is of the file that the bundle replaced.
rmSync(`${FOLDER}/babylon.js.map`);

// The importer's declarations name Babylon's types. No public type leads to them.
for (const path of globSync(`${FOLDER}/**/*.d.ts{,.map}`)) rmSync(path);
