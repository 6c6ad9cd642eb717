// Reads the parts of a notebook file, any of which may be missing or of the wrong type.

import { isObject } from '../storage/validate.ts';

export const fields = (value: unknown) => (isObject(value) ? value : {});

/** Jupyter writes text as one string, or as a list of lines. */
export function multiline(value: unknown): string | undefined {
  const lines = [value].flat();
  if (!lines.every((line) => typeof line === 'string')) return undefined;
  return lines.join('').replace(/\r\n?/g, '\n');
}
