import { logLine, oneLine } from '../../notebook/output/inspect.ts';
import { LIMITS } from '../protocol.ts';

/**
 * The `console` of an edit. A figure may call the edit thousands of times as it draws, so each
 * drawing's first lines replace those of the one before.
 */
export function createPrinter(send: (lines: string[]) => void) {
  let kept: string[] = [];
  let lines: string[] = [];
  let count = 0;

  function flush(): void {
    if (count === 0) return;
    const more = count - lines.length;
    send([...kept, ...lines, ...(more > 0 ? [`… and ${more} more lines`] : [])]);
    [lines, count] = [[], 0];
  }

  function print(...values: unknown[]): void {
    if (count++ === 0) queueMicrotask(flush);
    if (lines.length < LIMITS.logLines) lines.push(logLine(values));
  }

  return {
    console: { ...console, log: print, info: print, warn: print, error: print, table: print },
    show: (value: unknown) => value !== undefined && print(oneLine(value, 4, 400)),
    flush,
    /** Keeps what has just been printed above all that follows. */
    keep(): void {
      const printed = lines;
      flush();
      kept = [...kept, ...printed].slice(0, LIMITS.logLines);
    },
  };
}
