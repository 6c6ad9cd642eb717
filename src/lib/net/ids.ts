// An id is a slot in its low 16 bits and a generation in its high 16. Slots are used again, but
// with the next generation, so a late message from a slot's last owner matches nobody.

/** The sender of the relay's own messages, and of a client's before it has been given an id. */
export const NOBODY = 0;

const SLOTS = 2 ** 16;
const GENERATIONS = 2 ** 16;

// #region id-server
export class IdServer {
  readonly #firstGeneration: number;
  /** The next id of each slot that has been handed back, the longest rested first. */
  readonly #free: number[] = [];
  #slotsUsed = 0;

  /** @param chance - In [0, 1). It makes a restarted server unlikely to repeat its old ids. */
  constructor(chance: number) {
    this.#firstGeneration = Math.floor(chance * GENERATIONS);
  }

  /** A new id, or `undefined` if every slot is taken. */
  lease(): number | undefined {
    if (this.#free.length > 0) return this.#free.shift();
    if (this.#slotsUsed === SLOTS - 1) return undefined;
    this.#slotsUsed += 1;
    return this.#firstGeneration * SLOTS + this.#slotsUsed;
  }

  release(id: number): void {
    this.#free.push((id + SLOTS) % (GENERATIONS * SLOTS));
  }
}
// #endregion
