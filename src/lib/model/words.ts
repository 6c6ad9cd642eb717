import { HalfspaceError } from '../core/error.ts';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const LARGEST_FLOAT = 3.4e38;

/** A word from a file, made fit to show in a message. */
export const quote = (word: string) =>
  JSON.stringify(word.length > 40 ? `${word.slice(0, 40)}…` : word);

/** The number that a word spells, or NaN. Some exporters write their own country's decimal comma. */
export function parseNumber(word: string): number {
  if (word.length > 400) return NaN;
  const decimal = word.replace(',', '.');
  const value = DECIMAL.test(decimal) ? Number(decimal) : NaN;
  return Math.abs(value) < LARGEST_FLOAT ? value : NaN;
}

/** Each line of a text that is not blank, as words, with its number. Any line ending will do. */
export function* eachLine(text: string): Generator<{ line: number; words: string[] }> {
  let line = 0;
  for (const [, content] of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    line++;
    // Control-Z ends a file from DOS.
    const words = content.replace('\x1a', '').match(/\S+/g);
    if (words) yield { line, words };
  }
}

export function faultAt(line: number, message: string, code = 'corrupt'): HalfspaceError {
  return new HalfspaceError(code, `Line ${line}: ${message}`);
}

export function numberAt(line: number, word: string | undefined): number {
  if (word === undefined) throw faultAt(line, 'a number is missing.');
  const value = parseNumber(word);
  if (Number.isNaN(value)) throw faultAt(line, `expected a number, but found ${quote(word)}.`);
  return value;
}
