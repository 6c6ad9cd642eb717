import type { Change } from './merge.ts';

/**
 * Which unsaved changes must be stored together: those made in one task, such as a deletion and its
 * item in Recently deleted. A document that is changed in two tasks joins their groups.
 */
export class Groups {
  readonly #byKey = new Map<string, Set<string>>();
  #current: Set<string> | undefined;

  add(key: string): void {
    if (!this.#current) queueMicrotask(() => (this.#current = undefined));
    const group = (this.#current ??= new Set());
    if (group.has(key)) return;
    for (const each of this.#byKey.get(key) ?? [key]) {
      group.add(each);
      this.#byKey.set(each, group);
    }
  }

  split(changes: Change[]): Change[][] {
    const parts = new Map<unknown, Change[]>();
    for (const change of changes) {
      const group = this.#byKey.get(change.key);
      if (!parts.has(group)) parts.set(group, []);
      parts.get(group)!.push(change);
    }
    return [...parts.values()];
  }

  /** Call it when nothing is unsaved. */
  clear(): void {
    this.#byKey.clear();
    this.#current = undefined;
  }
}
