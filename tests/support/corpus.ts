import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The folder of other people's files and their reference values. Tests skip without it. */
export const corpus = process.env.HALFSPACE_CORPUS || undefined;

export const corpusPath = (path) => resolve(corpus, path);
export const corpusBytes = (path) => new Uint8Array(readFileSync(corpusPath(path)));
export const corpusJson = (path) => JSON.parse(readFileSync(corpusPath(path), 'utf8'));
