// The flags of a command, with complaints that name the flag.

import { parseArgs, type ParseArgsConfig } from 'node:util';
import { HalfspaceError } from '../math/error.ts';

/** A fault in how the command was called, as opposed to one in its files. */
export function usageError(message: string): HalfspaceError {
  return new HalfspaceError('usage', message);
}

export function parseFlags<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // Node's first sentence names the fault. The rest is advice that seldom applies.
    throw usageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw usageError(`${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}
