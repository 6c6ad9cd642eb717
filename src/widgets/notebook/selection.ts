import { computed, signal } from '@preact/signals';
import type { Sheet } from './sheet.ts';

const NONE: ReadonlySet<string> = new Set();

/** A run of cells in command mode. One cell alone is selected by having the focus. */
export class Selection {
  readonly #ends = signal<{ head: string; anchor: string }>();
  readonly #several;

  constructor(sheet: Sheet) {
    this.#several = computed(() => {
      const ends = this.#ends.value;
      if (!ends) return NONE;
      const ids = sheet.visible.map(({ id }) => id);
      const places = [ids.indexOf(ends.head), ids.indexOf(ends.anchor)];
      const [first, last] = [Math.min(...places), Math.max(...places)];
      return first < 0 ? NONE : new Set(ids.slice(first, last + 1));
    });
  }

  /** Their ids in the page's order, if there are two or more. */
  get several(): ReadonlySet<string> {
    return this.#several.value;
  }

  /** The end that has the focus. */
  get head(): string | undefined {
    return this.#ends.value?.head;
  }

  /** The end that stays, as Shift moves the other. */
  get anchor(): string | undefined {
    return this.several.size > 0 ? this.#ends.value?.anchor : undefined;
  }

  set(head: string, anchor: string): void {
    this.#ends.value = head === anchor ? undefined : { head, anchor };
  }

  clear(): void {
    this.#ends.value = undefined;
  }
}
