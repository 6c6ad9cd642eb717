import { Changing } from '../changing.ts';
import type { Database } from './database.ts';
import { isSame, reconcile, type Change } from './merge.ts';
import { isReadable } from './validate.ts';

export type StorageProblem = 'blocked' | 'full' | 'newer' | 'unreadable';

type Listener = (key: string, fromElsewhere: boolean) => void;

const PROBLEMS: Record<string, StorageProblem> = {
  QuotaExceededError: 'full',
  VersionError: 'newer',
};

/**
 * A reader's work. The page reads and writes a copy in memory, at once, and the database follows.
 * What the browser will not store stays in memory, and can be downloaded.
 *
 * Documents are never changed in place. All that is written in one task is stored together.
 */
export class Work {
  /** Changes with `problem` and `unsaved`. */
  readonly status = new Changing();
  /** Resolves when the documents that every page needs have been read. */
  ready: Promise<unknown> = Promise.resolve();

  readonly #database: Database | undefined;
  readonly #onSaved: ((keys: string[]) => void) | undefined;
  readonly #documents = new Map<string, object>();
  readonly #listeners = new Set<Listener>();
  /** The prefixes of the keys that this page has asked for. */
  readonly #loaded = new Set<string>();
  #waiting = new Map<string, Change>();
  #saving: Change[] = [];
  #queue = Promise.resolve();
  #isSaveQueued = false;
  #failure: StorageProblem | undefined;
  #metUnreadable = false;

  /**
   * @param database - Without one, it lasts as long as the page.
   * @param onSaved - For telling other tabs to `refresh`.
   */
  constructor(database?: Database, onSaved?: (keys: string[]) => void) {
    this.#database = database;
    this.#onSaved = onSaved;
  }

  /** What the database may not have yet, oldest first. */
  get unsaved(): Change[] {
    return [...this.#saving, ...this.#waiting.values()];
  }

  get problem(): StorageProblem | undefined {
    const isAtStake = this.#saving.length + this.#waiting.size > 0 || this.#failure === 'newer';
    return (isAtStake && this.#failure) || (this.#metUnreadable ? 'unreadable' : undefined);
  }

  /** Whether the database failed when it was last used, so that what is here may not be all. */
  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  /** Something is stored that this release cannot show. */
  reportUnreadable(): void {
    this.#metUnreadable = true;
    this.status.changed();
  }

  /** Reads the documents whose keys start with these prefixes, and keeps them up to date. */
  load(...prefixes: string[]): Promise<void> {
    for (const prefix of prefixes) this.#loaded.add(prefix);
    return this.#inTurn(async (database) => {
      const known = prefixes.flatMap((prefix) => this.#keys(prefix));
      const keys = new Set([...known, ...(await database.keys(prefixes))]);
      this.#receive(await database.read([...keys]));
      if (this.#waiting.size === 0) this.#failure = undefined;
    });
  }

  /** Catches up with what another tab has stored under these keys, or by default under any. */
  refresh(keys?: string[]): Promise<void> {
    const prefixes = [...this.#loaded];
    if (!keys) return this.load(...prefixes);
    const wanted = keys.filter(
      (key) => this.#documents.has(key) || prefixes.some((prefix) => key.startsWith(prefix)),
    );
    return this.#inTurn(async (database) => this.#receive(await database.read(wanted)));
  }

  read<Saved extends object>(key: string): Saved | undefined {
    return this.#documents.get(key) as Saved | undefined;
  }

  /** Every loaded document whose key starts with `prefix`, in the order of their keys. */
  entries<Saved extends object>(prefix = ''): [key: string, document: Saved][] {
    return this.#keys(prefix)
      .toSorted()
      .map((key) => [key, this.read<Saved>(key)!]);
  }

  /** Saves a document, or with `undefined` removes it for good. */
  write(key: string, document: object | undefined): void {
    const { before } = this.#waiting.get(key) ?? { before: this.read(key) };
    if (!this.#set(key, document)) return;
    if (this.#database) {
      this.#waiting.set(key, { key, before, after: document });
      if (!this.#isSaveQueued) void this.save();
    }
    this.#announce(key, false);
  }

  /**
   * Applies a change that was made without sight of the document as it is now.
   *
   * @returns Whether that replaced some text, which is now in Recently deleted.
   */
  merge(change: Change): boolean {
    const writes = reconcile(change, this.read(change.key));
    for (const write of writes) this.write(...write);
    return writes.length > 1;
  }

  /** Resolves when all that is written so far has been stored, or `problem` says why not. */
  save(): Promise<void> {
    this.#isSaveQueued = true;
    this.status.changed();
    return this.#inTurn(async (database) => {
      this.#isSaveQueued = false;
      if (this.#waiting.size === 0) return;
      this.#saving = [...this.#waiting.values()];
      this.#waiting = new Map();
      try {
        const written = await database.commit(this.#saving);
        this.#failure = undefined;
        this.#receive(written);
        this.#onSaved?.(written.map(([key]) => key));
      } catch (error) {
        // They go with the next write, when there may be room again.
        for (const change of this.#saving) {
          const { after } = this.#waiting.get(change.key) ?? change;
          this.#waiting.set(change.key, { ...change, after });
        }
        throw error;
      } finally {
        this.#saving = [];
      }
    });
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #keys(prefix: string): string[] {
    return [...this.#documents.keys()].filter((key) => key.startsWith(prefix));
  }

  /** One job at a time, so that an older answer never follows a newer one. */
  #inTurn(job: (database: Database) => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue
      .then(() => this.#database && job(this.#database))
      .catch((error) => {
        this.#failure = PROBLEMS[error?.name] ?? 'blocked';
        this.#database!.close();
      })
      .then(() => this.status.changed()));
  }

  #receive(stored: [key: string, stored: unknown][]): void {
    const changed = stored.filter(([key, document]) => {
      // It has been written since, and will be merged when that is saved.
      if (this.#waiting.has(key)) return false;
      if (document === undefined || isReadable(key, document)) return this.#set(key, document);
      this.#metUnreadable = true;
      return false;
    });
    for (const [key] of changed) this.#announce(key, true);
  }

  /** Gives whether that made a difference. */
  #set(key: string, document: object | undefined): boolean {
    if (isSame(document, this.read(key))) return false;
    if (document) this.#documents.set(key, document);
    else this.#documents.delete(key);
    return true;
  }

  #announce(key: string, fromElsewhere: boolean): void {
    for (const listener of this.#listeners) listener(key, fromElsewhere);
  }
}
