import { isReadable, VERSION } from './records.ts';

const PREFIX = 'halfspace.work:';
/** A record that this release cannot read is moved here before its key is used again. */
const SET_ASIDE = 'halfspace.unread:';

export type StorageProblem = 'blocked' | 'full' | 'unreadable';

type Listener = (key: string, fromElsewhere: boolean) => void;

/** A reader's saved work. What the browser will not store stays in memory, and can be exported. */
export class Work {
  readonly #storage: Storage | undefined;
  readonly #unsaved = new Map<string, string | null>();
  readonly #listeners = new Set<Listener>();
  #metUnreadable = false;

  /** @param open - Gives `localStorage`, or throws, as a browser that blocks it does. */
  constructor(open: () => Storage | undefined) {
    try {
      this.#storage = open() ?? undefined;
    } catch {
      this.#storage = undefined;
    }
  }

  get problem(): StorageProblem | undefined {
    if (this.#unsaved.size > 0) return this.#storage ? 'full' : 'blocked';
    return this.#metUnreadable ? 'unreadable' : undefined;
  }

  #text(key: string): string | null {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key)!;
    try {
      return this.#storage?.getItem(PREFIX + key) ?? null;
    } catch {
      return null;
    }
  }

  read<Saved extends object>(key: string): Saved | undefined {
    const text = this.#text(key);
    if (text === null) return undefined;
    try {
      const record: unknown = JSON.parse(text);
      if (isReadable(key, record)) return record as Saved;
    } catch {
      // Damaged, which is handled like a record from a newer release.
    }
    this.#metUnreadable = true;
    return undefined;
  }

  /** Every readable record whose key starts with `prefix`, in the order of their keys. */
  entries<Saved extends object>(prefix = ''): [key: string, record: Saved][] {
    const stored = Object.keys(this.#storage ?? {})
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    const keys = [...new Set([...stored, ...this.#unsaved.keys()])].toSorted();
    return keys.flatMap((key) => {
      const record = key.startsWith(prefix) ? this.read<Saved>(key) : undefined;
      return record ? [[key, record]] : [];
    });
  }

  /** Saves a record, or with `undefined` removes it. */
  write(key: string, record: object | undefined): void {
    this.#unsaved.delete(key);
    const text = record ? JSON.stringify({ version: VERSION, ...record }) : null;
    const stored = this.#store(key, text);
    if (!stored) this.#unsaved.set(key, text);
    // There may be room again.
    for (const [waiting, waitingText] of stored ? this.#unsaved : []) {
      if (!this.#store(waiting, waitingText)) break;
      this.#unsaved.delete(waiting);
    }
    this.#announce(key, false);
  }

  #store(key: string, text: string | null): boolean {
    const storage = this.#storage;
    if (!storage) return text === null;
    try {
      const old = storage.getItem(PREFIX + key);
      if (old !== null && !this.#unsaved.has(key) && !this.read(key)) {
        storage.setItem(SET_ASIDE + key, old);
      }
      if (text === null) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Takes the key of a `storage` event: another tab has written. */
  heard(storageKey: string | null): void {
    if (storageKey?.startsWith(PREFIX)) this.#announce(storageKey.slice(PREFIX.length), true);
  }

  /** Catches up with other tabs, after a time when events could not arrive. */
  refresh(): void {
    for (const [key] of this.entries()) this.#announce(key, true);
  }

  #announce(key: string, fromElsewhere: boolean): void {
    for (const listener of this.#listeners) listener(key, fromElsewhere);
  }
}

let shared: Work | undefined;

/** The work kept in this browser. */
export function readersWork(): Work {
  if (shared) return shared;
  const work = new Work(() => localStorage);
  addEventListener('storage', ({ key }) => work.heard(key));
  addEventListener('pageshow', ({ persisted }) => persisted && work.refresh());
  return (shared = work);
}
