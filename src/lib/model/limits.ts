import { HalfspaceError } from '../core/error.ts';
import { MAX_DECODED_BYTES, MAX_FILE_BYTES, MAX_TREE_DEPTH } from '../core/limits.ts';
import type { ModelLimits } from './cost-limits.ts';

/** Refuses a file that is too large. `what` names it in the message. */
export function checkFileSize(bytes: Uint8Array, what: string): void {
  if (bytes.length <= MAX_FILE_BYTES) return;
  const size = Math.ceil(bytes.length / 2 ** 20);
  throw new HalfspaceError('limit-exceeded', `${what} is ${size} MB; the limit is 256 MB.`);
}

/**
 * Counts the memory that a model is about to take. A few bytes of a file can ask for gigabytes, so
 * an importer spends from the budget before it allocates.
 */
export class Budget {
  readonly #limit: number;
  #spent = 0;
  #spentOnTexels = 0;

  constructor({ decodedBytes = Infinity }: ModelLimits = {}) {
    this.#limit = decodedBytes;
  }

  spend(bytes: number, what: string): void {
    this.#spent += bytes;
    if (this.#spent > this.#limit) throw overBudget(what, `${this.#limit / 2 ** 20} MB`);
    if (!(this.#spent + this.#spentOnTexels <= MAX_DECODED_BYTES)) throw overBudget(what, '1 GB');
  }

  /** A picture is not decoded here, but whoever draws it will have to. */
  spendOnTexels(texels: number, what: string): void {
    this.#spentOnTexels += 4 * texels;
    this.spend(0, what);
  }
}

function overBudget(what: string, limit: string): HalfspaceError {
  const message = `With ${what}, the model would decode to more than the limit of ${limit}.`;
  return new HalfspaceError('limit-exceeded', message);
}

export const corrupt = (message: string) => new HalfspaceError('corrupt', message);

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** Refuses a node that lies too far below its root. A root's depth is 1. */
export function checkDepth(depth: number): void {
  if (depth <= MAX_TREE_DEPTH) return;
  throw new HalfspaceError('limit-exceeded', 'Nodes nest deeper than the limit of 4,096.');
}
